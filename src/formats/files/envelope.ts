import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'
import * as v from 'valibot'
import { FLAW_CODES } from '@/core/integrity/register'
import { FORMAT } from '@/core/ledger/format'
import { isRecord } from '@/core/model/plain-data'
import { whole } from '@/core/model/values'
import { checksumOf, isIntact } from './checksum'
import { BOUND_CODES, boundExceededBy } from './json-limits'

// What every file of ours has around its contents.

const APP = 'adjutant'
export const MOST_BYTES = 200_000_000

export const FILE_FAULTS = [
  'unreadable',
  'too-large',
  'empty',
  'cut-off',
  'not-ours',
  'damaged',
  'newer',
  'forbidden-key',
  'other-kind',
  'wrong-shape',
  'broken-chain',
  'altered',
  'not-finite',
  ...BOUND_CODES,
  ...FLAW_CODES,
] as const

export interface FileFault {
  code: (typeof FILE_FAULTS)[number]
  /** Where in the file, or which kind it is. */
  about?: string
  /** Of a flaw: the id at fault, and the index of the entry that has it. */
  id?: string
  entry?: number
}

export type Unwrapped<Contents> = { contents: Contents } | { fault: FileFault }

export function wrap(kind: string, contents: object): string {
  return JSON.stringify({ app: APP, format: FORMAT, kind, ...contents })
}

/** As `wrap`, with a checksum. */
export function seal(kind: string, contents: object): string {
  return wrap(kind, {
    checksum: checksumOf({ app: APP, format: FORMAT, kind, ...contents }),
    ...contents,
  })
}

export function looksLikeOurs(text: string): boolean {
  return new RegExp(`"app"\\s*:\\s*"${APP}"`).test(text)
}

function parse(text: string): Unwrapped<Record<string, unknown>> {
  if (text.trim() === '') return { fault: { code: 'empty' } }
  if (!looksLikeOurs(text)) return { fault: { code: 'not-ours' } }
  if (/"__proto__"\s*:/.test(text)) return { fault: { code: 'forbidden-key' } }
  const bound = boundExceededBy(text)
  if (bound) return { fault: { code: bound } }
  try {
    const data: unknown = JSON.parse(text)
    return isRecord(data) && data.app === APP ? { contents: data } : { fault: { code: 'not-ours' } }
  } catch (error) {
    const [, position] = /position (\d+)/.exec(String(error)) ?? []
    const stopsShort = position
      ? Number(position) >= text.trimEnd().length
      : /end of|EOF|unterminated/i.test(String(error))
    return { fault: { code: stopsShort || !text.trimEnd().endsWith('}') ? 'cut-off' : 'damaged' } }
  }
}

/** The keys that lead to the first number that is too large to hold, such as 1e999. */
function pathToInfinity(value: unknown): (string | number)[] | undefined {
  if (!isRecord(value)) return value === Infinity || value === -Infinity ? [] : undefined
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const path = pathToInfinity(value[key])
    if (path) return [key, ...path]
  }
  return undefined
}

/** Checks the whole file before giving any of it. */
export function unwrap<Contents>(
  bytes: Uint8Array,
  kind: string,
  schemaOf: (format: number) => v.GenericSchema<unknown, Contents>,
): Unwrapped<Contents> {
  if (bytes.length > MOST_BYTES) return { fault: { code: 'too-large' } }
  const parsed = parse(legacyHookDecode(bytes))
  if ('fault' in parsed) return parsed
  const data = parsed.contents
  const infinite = pathToInfinity(data)
  if (infinite) return { fault: { code: 'not-finite', about: infinite.join('.') } }
  if (typeof data.format === 'number' && data.format > FORMAT) return { fault: { code: 'newer' } }
  if (!v.is(whole(1), data.format)) return { fault: { code: 'wrong-shape', about: 'format' } }
  if (data.kind !== kind) return { fault: { code: 'other-kind' } }
  const checked = v.safeParse(schemaOf(data.format), data, { abortEarly: true })
  if (!checked.success)
    return { fault: { code: 'wrong-shape', about: v.getDotPath(checked.issues[0]) ?? undefined } }
  // Damage to the checksum's own name must not pass for a file that has none.
  const hasStrayChecksum = Object.entries(data).some(
    ([key, value]) =>
      key !== 'checksum' &&
      !(key in Object(checked.output)) &&
      /^[0-9a-f]{8}$/.test(typeof value === 'string' ? value : ''),
  )
  return isIntact(data) && !hasStrayChecksum
    ? { contents: checked.output }
    : { fault: { code: 'altered' } }
}

/** A file that is too large is refused before any of it is read. */
export async function readFile<Contents>(
  file: Blob,
  read: (bytes: Uint8Array) => Unwrapped<Contents>,
): Promise<Unwrapped<Contents>> {
  if (file.size > MOST_BYTES) return { fault: { code: 'too-large' } }
  const bytes = await file.arrayBuffer().catch(() => undefined)
  return bytes ? read(new Uint8Array(bytes)) : { fault: { code: 'unreadable' } }
}
