import { createHash } from 'node:crypto'

// Two walks over a valibot schema.

/** Stands for "as long as you like" where a text or a list has no limit. */
const UNLIMITED_LENGTH = 1000

const CHECKS = ['min_value', 'max_value', 'min_length', 'max_length', 'integer', 'finite']

function checksOf({ pipe: [first, ...checks] = [] }) {
  const unknown = checks.find(({ type }) => !CHECKS.includes(type))
  if (unknown) throw new Error(`No samples for the check ${unknown.type}`)
  return {
    ...(first && checksOf(first)),
    ...Object.fromEntries(checks.map(({ type, requirement }) => [type, requirement])),
  }
}

/** Rows in which each column's every value comes once. A column that has run out gives its first. */
function rowsFrom(columns) {
  const length = Math.max(1, ...columns.map((column) => column.length))
  return Array.from({ length }, (_, at) => columns.map((each) => each[at < each.length ? at : 0]))
}

/**
 * Values that the schema accepts, the smallest first. Between them they have every code, every
 * optional field both present and absent, and each number, text and list at both of its limits.
 */
export function samplesOf(schema) {
  const checks = checksOf(schema)
  const lengths = [checks.min_length ?? 0, checks.max_length ?? UNLIMITED_LENGTH]
  switch (schema.type) {
    case 'literal':
      return [schema.literal]
    case 'picklist':
      return schema.options
    case 'boolean':
      return [false, true]
    case 'string':
      return lengths.map((length) => 'x'.repeat(length))
    case 'number': {
      const { min_value: min = -Number.MAX_VALUE, max_value: max = Number.MAX_VALUE } = checks
      return 'integer' in checks ? [min, max] : [min, max, 0.5]
    }
    case 'optional':
      return [undefined, ...samplesOf(schema.wrapped)]
    case 'nullable':
      return [null, ...samplesOf(schema.wrapped)]
    case 'union':
    case 'variant':
      return schema.options.flatMap(samplesOf)
    case 'tuple':
      return rowsFrom(schema.items.map(samplesOf))
    case 'array': {
      const items = samplesOf(schema.item)
      return [
        ...lengths.map((length) => Array(length).fill(items[0])),
        ...items.map((item) => Array(Math.max(1, lengths[0])).fill(item)),
      ]
    }
    case 'object': {
      const keys = Object.keys(schema.entries)
      return rowsFrom(Object.values(schema.entries).map(samplesOf)).map((row) =>
        Object.fromEntries(
          keys.map((key, at) => [key, row[at]]).filter(([, value]) => value !== undefined),
        ),
      )
    }
    default:
      throw new Error(`No samples for the schema ${schema.type}`)
  }
}

function outlineOf(schema) {
  if (typeof schema === 'string') return schema
  const { type, literal, entries = {}, options, items, item, wrapped } = schema
  return [
    type,
    literal,
    checksOf(schema),
    Object.entries(entries).map(([key, each]) => [key, outlineOf(each)]),
    (options ?? items ?? [item ?? wrapped ?? '']).map(outlineOf),
  ]
}

/** Changes with any key, code or limit of the schema. */
export function digestOf(schema) {
  return createHash('sha256')
    .update(JSON.stringify(outlineOf(schema)))
    .digest('hex')
    .slice(0, 16)
}
