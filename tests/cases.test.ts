import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ADAPTERS } from './support/case-adapters'

const folder = resolve(process.env.CASES ?? 'tests/cases')

/** Only the keys given are compared; lists are compared whole; numbers to within 1e-6. */
function expectMatch(actual, expected, path) {
  if (typeof expected === 'number') {
    expect(
      Math.abs(actual - expected),
      `${path} is ${actual}, not ${expected}`,
    ).toBeLessThanOrEqual(1e-6)
    expect(actual, path).toBeTypeOf('number')
  } else if (expected !== null && typeof expected === 'object') {
    if (Array.isArray(expected)) expect(actual, path).toHaveLength(expected.length)
    for (const key of Object.keys(expected)) {
      expectMatch(actual?.[key], expected[key], `${path}.${key}`)
    }
  } else {
    expect(actual, path).toBe(expected)
  }
}

for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
  describe(file, () => {
    for (const { name, kind, given, expect: expected } of JSON.parse(
      readFileSync(join(folder, file), 'utf8'),
    )) {
      it(name, async () => {
        expect(Object.keys(ADAPTERS), 'the kind of case is unknown').toContain(kind)
        expectMatch(await ADAPTERS[kind](given), expected, 'result')
      })
    }
  })
}
