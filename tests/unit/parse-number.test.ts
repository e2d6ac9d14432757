import { describe, expect, it } from 'vitest'
import { parseNumber } from '@/ui/fields/parse-number'

describe('a typed number', () => {
  it.each([
    [' 12 ', 12],
    ['007', 7],
    ['1,500', 1500],
    ['1 500', 1500],
    ['4.0', 4],
    ['', 'blank'],
    ['   ', 'blank'],
    ['-3', 'negative'],
    ['−3', 'negative'],
    ['0', 'too-small'],
    ['2.5', 'fraction'],
    ['2,5', 'fraction'],
    ['1.000', 'fraction'],
    ['10000', 'too-large'],
    ['9'.repeat(400), 'too-large'],
    ['1e3', 'not-a-number'],
    ['0x10', 'not-a-number'],
    ['Infinity', 'not-a-number'],
  ])('%j is %j', (text, expected) => {
    expect(parseNumber(text, { min: 1, max: 9999 })).toBe(expected)
  })

  it.each([
    ['-', 'blank'],
    ['-25', -25],
  ])('where it may be negative, %j is %j', (text, expected) => {
    expect(parseNumber(text, { min: -99, max: 99 })).toBe(expected)
  })

  it.each([
    ['87.5', 87.5],
    ['87,5', 87.5],
    ['87.25', 'fraction'],
    ['1.500', 'fraction'],
  ])('where halves count, %j is %j', (text, expected) => {
    expect(parseNumber(text, { min: 0, max: 9999, fractions: 'halves' })).toBe(expected)
  })
})
