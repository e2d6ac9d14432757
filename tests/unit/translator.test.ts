import { describe, expect, it } from 'vitest'
import { translatorFor } from '@/text/translator'
import { compileMessage } from '../../scripts/lib/compile-message.js'

/** An invented text, compiled as the build would. */
function say(locale, text, values) {
  const message = compileMessage(text)
  return translatorFor(locale, new Map([['text', message]])).translate('text', values)
}

describe('plural forms', () => {
  const LANGUAGES = [
    ['en', { one: [1, -1], other: [0, 2, 1.5] }],
    ['fr-CA', { one: [0, 1, 1.5], other: [2, 1_000_000] }],
    ['pl', { one: [1], few: [2, 24], many: [0, 5, 12, 1_000_000], other: [1.5] }],
    ['cs', { one: [1], few: [3], many: [1.5], other: [0, 5] }],
    ['ar-EG', { zero: [0], one: [1], two: [2], few: [3, 110], many: [11], other: [100] }],
    ['ja', { other: [0, 1, 2] }],
  ]

  describe.each(LANGUAGES)('in %s', (locale, forms) => {
    const text = Object.keys(forms).join(' | ')
    const cases = Object.entries(forms).flatMap(([form, all]) => all.map((count) => [count, form]))
    const chosen = (from) => cases.map(([count]) => [count, say(locale, from, { count })])

    it('are chosen by the count', () => {
      expect(chosen(text)).toEqual(cases)
    })

    it('may begin with one for none', () => {
      expect(chosen(`none | ${text}`)).toEqual(
        cases.map(([count, form]) => [count, count === 0 ? 'none' : form]),
      )
    })
  })

  it('end at the last, where an English text stands in for one with more', () => {
    expect(say('pl', '{count} unit | {count} units', { count: 5 })).toBe('5 units')
  })
})

describe('a placeholder', () => {
  it.each([
    ['en', '−1,234.5'],
    ['de', '−1.234,5'],
  ])('writes a number in %s as %s', (locale, expected) => {
    expect(say(locale, '{cash}', { cash: -1234.5 })).toBe(expected)
  })

  it.each(['{x}', '{count}', 'a | b', '@:text', '<b>&amp;', '$&'])(
    'leaves the name %s as it was typed',
    (name) => {
      expect(say('en', '{name} wins | {name} win', { name, x: 'X', count: 1 })).toBe(`${name} wins`)
    },
  )

  it('is empty without a value', () => {
    expect(say('en', '({name})', { name: null })).toBe('()')
  })
})

describe("vue-i18n's own characters", () => {
  it.each(['a {name', 'a } b', 'me@example.org', 'one | | other'])(
    'fail the build in "%s"',
    (text) => {
      expect(() => compileMessage(text)).toThrow(text)
    },
  )

  it('are shown when they are quoted', () => {
    expect(say('en', "me{'@'}home {'|'} {'{'}")).toBe('me@home | {')
  })
})
