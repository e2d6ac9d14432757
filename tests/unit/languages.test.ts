import { afterEach, describe, expect, it, vi } from 'vitest'
import { loadAllMessages, optionalTextIn, setLocale, t, textIn } from '@/text/i18n'
import { LANGUAGES, localeFor } from '@/text/languages'
import { pluralForms } from '@/text/plurals'
import { longDateText } from '@/text/sentences/dates'
import { headline } from '@/text/sentences/headline'
import { parseNumber } from '@/ui/fields/parse-number'
import { compileMessage } from '../../scripts/lib/compile-message.js'
import { readTexts } from '../../scripts/lib/locale-files.js'
import { Table } from '../support/table'

/** `{Building}` is `{building}` at the start of a sentence. */
const placeholders = (text) => [...new Set(text.toLowerCase().match(/\{[^}]*\}/g))].sort().join()

await loadAllMessages()
afterEach(() => setLocale('en'))

describe.each(LANGUAGES.slice(1))('the %s texts', (language) => {
  const [english, own] = [[...readTexts('en')], readTexts(language)]

  it('have the English keys, each with the same placeholders', () => {
    expect(Object.fromEntries([...own].map(([key, text]) => [key, placeholders(text)]))).toEqual(
      Object.fromEntries(english.map(([key, text]) => [key, placeholders(text)])),
    )
  })
})

describe.each(LANGUAGES)('every text in %s', (language) => {
  const own = [...readTexts(language)]

  it('compiles', () => {
    for (const [, text] of own) expect(() => compileMessage(text)).not.toThrow()
  })

  it('has one form, or each that the language has with or without one for none', () => {
    const { length } = pluralForms(new Intl.PluralRules(language))
    const fits = (forms) =>
      [1, length, length + 1].includes(forms.length) && forms.every((form) => form.trim())
    expect(own.filter(([, text]) => !fits(text.split('|')))).toEqual([])
  })

  it('has no number of its own, if it is on a card', () => {
    expect(own.filter(([key, text]) => /^cards/.test(key) && /\d/.test(text))).toEqual([])
  })

  it('is shown under its own key', async () => {
    await setLocale(language)
    const plain = own.filter(([, text]) => !/[{|]/.test(text))
    expect(plain.filter(([key, text]) => t(key) !== text)).toEqual([])
  })
})

describe('a text that is missing', () => {
  it.each(['en', 'de-CH'])('is reported once in %s, unless it is optional', async (tag) => {
    await setLocale(tag)
    const report = vi.spyOn(console, 'error').mockImplementation(() => {})
    expect(optionalTextIn('units.*', 'zeppelin')).toBeUndefined()
    expect(textIn('units.*', 'zeppelin')).toBe('units.zeppelin')
    expect(report.mock.calls).toEqual([['No text for units.zeppelin']])
    report.mockRestore()
  })
})

describe('a language', () => {
  it.each([
    ['', ['de-CH', 'en'], 'de-CH'],
    ['', ['pl', 'fr-CA'], 'fr-CA'],
    ['', ['pl-PL'], 'en'],
    ['', [], 'en'],
    ['', ['en-US@posix'], 'en-US'],
    ['fr', ['de-DE'], 'fr'],
    ['en', ['de-DE', 'en-GB'], 'en-GB'],
    ['gone', ['de'], 'de'],
  ])('set to "%s" on a phone with %j is %s', (chosen, phone, expected) => {
    expect(localeFor(chosen, phone)).toBe(expected)
  })

  it('has its own plurals, numbers and dates', async () => {
    const samples = () =>
      [
        t('armies.units', { count: 0 }),
        t('armies.units', { count: 1500.5 }),
        longDateText(new Date(2026, 2, 4)),
      ]
        .join(' / ')
        .replace(/\s/g, ' ')
    expect(samples()).toBe('0 units / 1,500.5 units / March 4, 2026')
    await setLocale('de')
    expect(samples()).toBe('0 Einheiten / 1.500,5 Einheiten / 4. März 2026')
    await setLocale('fr')
    expect(samples()).toBe('0 unité / 1 500,5 unités / 4 mars 2026')
  })

  it('reads thousands as it writes them', async () => {
    const read = () =>
      ['1.500', '1 500', '87,5'].map((text) =>
        parseNumber(text, { min: 0, max: 9999, fractions: 'halves' }),
      )
    expect(read()).toEqual(['fraction', 1500, 87.5])
    await setLocale('de')
    expect(read()).toEqual([1500, 1500, 87.5])
  })

  it('is the last one asked for, whichever loads first', async () => {
    await Promise.all([setLocale('de'), setLocale('fr'), setLocale('de')])
    expect(t('names.blue')).toBe('Blau')
  })

  it('reads a game that was recorded in another', async () => {
    const table = new Table()
    table.play('capture', { place: 'p2-capital' })
    await setLocale('de')
    expect(headline(table.last, table.state)).toBe('Blau: Hauptstadt von Rot erobert')
  })
})
