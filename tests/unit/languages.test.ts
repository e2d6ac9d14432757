import { readFileSync } from 'node:fs'
import { afterEach, describe, expect, it } from 'vitest'
import { loadAllMessages, setLocale, t } from '@/text/i18n'
import { LANGUAGES, localeFor } from '@/text/languages'
import { headline } from '@/text/sentences/headline'
import { longDateText } from '@/text/sentences/standing'
import { parseNumber } from '@/ui/fields/parse-number'
import { Table } from '../support/table'

function flat(group, prefix = '') {
  return Object.entries(group).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  )
}
const textsOf = (language) => flat(JSON.parse(readFileSync(`locales/${language}.json`, 'utf8')))

/** `{Building}` is `{building}` at the start of a sentence. */
const placeholders = (text) => [...new Set(text.toLowerCase().match(/\{[^}]*\}/g))].sort().join()

await loadAllMessages()
afterEach(() => setLocale('en'))

describe.each(LANGUAGES.slice(1))('the %s texts', (language) => {
  const [english, own] = [textsOf('en'), new Map(textsOf(language))]

  it('have the English keys, each with the same placeholders', () => {
    expect(Object.fromEntries([...own].map(([key, text]) => [key, placeholders(text)]))).toEqual(
      Object.fromEntries(english.map(([key, text]) => [key, placeholders(text)])),
    )
  })

  it('have no empty form, at most three, and no number of their own on a card', () => {
    const faulty = [...own].filter(([key, text]) => {
      const forms = text.split('|')
      return (
        forms.length > 3 ||
        forms.some((form) => !form.trim()) ||
        (/^cards/.test(key) && /\d/.test(text))
      )
    })
    expect(faulty).toEqual([])
  })

  it('are each shown under their own key', async () => {
    await setLocale(language)
    const plain = [...own].filter(([, text]) => !/[{|]/.test(text))
    expect(plain.filter(([key, text]) => t(key) !== text)).toEqual([])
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
    expect(headline(table.last, table.state)).toBe('Blau erobert: Hauptstadt von Rot')
  })
})
