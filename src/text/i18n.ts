import { shallowRef } from 'vue'
import type { OpenGroup, TextKey } from './keys'
import { ENGLISH_SHELL, loadTexts, SOURCE_LANGUAGE } from './languages'

// Placeholders and plurals are all that the texts need. See docs/performance.md for why it is no library.

type Values = Record<string, unknown>

const loaded = shallowRef({ locale: SOURCE_LANGUAGE, whole: false, texts: ENGLISH_SHELL })
let wanted = { locale: SOURCE_LANGUAGE, whole: false }
const formats = new Map<string, unknown>()

export function locale(): string {
  return loaded.value.locale
}

/** Intl's formats are slow to make and quick to use. */
export function formatFor<Format>(name: string, make: (locale: string) => Format): Format {
  const key = `${locale()} ${name}`
  if (!formats.has(key)) formats.set(key, make(locale()))
  return formats.get(key) as Format
}

export function numberText(value: number): string {
  return formatFor('number', (tag) => new Intl.NumberFormat(tag))
    .format(value)
    .replace('-', '−')
}

export function decimalMark(): string {
  return numberText(0.5).includes(',') ? ',' : '.'
}

/** The forms are "one | other", or "none | one | other". */
function pluralOf(text: string, count: number): string {
  const forms = text.split(' | ')
  if (forms.length === 1 || (forms.length > 2 && count === 0)) return forms[0] ?? ''
  const rules = formatFor('plural', (tag) => new Intl.PluralRules(tag))
  return forms.at(rules.select(count) === 'one' ? -2 : -1) ?? ''
}

function reportMissing(key: string): string {
  console.error(`No text for ${key}`)
  return key
}

/** A `count` among the values also chooses the plural form. */
export function t(key: TextKey, values: Values = {}): string {
  const text = loaded.value.texts.get(key)
  if (text === undefined) return reportMissing(key)
  return pluralOf(text, typeof values.count === 'number' ? values.count : 1).replace(
    /\{([\w-]+)\}/g,
    (_, name: string) => {
      const value = values[name] ?? ''
      return typeof value === 'number' ? numberText(value) : String(value)
    },
  )
}

/** Narrows a union of keys to those that have a text. */
export function hasText<Key extends string>(key: Key): key is Key & TextKey {
  return loaded.value.texts.has(key)
}

function keyIn(group: OpenGroup, name: string): string {
  return group.replace('*', () => name)
}

/** For a group in which only some names have a text. */
export function optionalTextIn(
  group: OpenGroup,
  name: string,
  values?: Values,
): string | undefined {
  const key = keyIn(group, name)
  return hasText(key) ? t(key, values) : undefined
}

/** The text for a name that comes from data: `textIn('units.*', unit.id)`. */
export function textIn(group: OpenGroup, name: string, values?: Values): string {
  return optionalTextIn(group, name, values) ?? reportMissing(keyIn(group, name))
}

/** Long words have soft hyphens, which text that leaves the app should not. */
export function unhyphenated(text: string): string {
  return text.replaceAll('\u00ad', '')
}

function isWanted(texts: typeof wanted): boolean {
  return texts.locale === wanted.locale && texts.whole === wanted.whole
}

async function load(change: Partial<typeof wanted>): Promise<void> {
  wanted = { ...wanted, ...change }
  // What is wanted may change again meanwhile.
  while (!isWanted(loaded.value)) {
    const next = wanted
    const texts = await loadTexts(next.locale.replace(/-.*/, ''), next.whole)
    if (isWanted(next)) loaded.value = { ...next, texts }
  }
}

export function setLocale(tag: string): Promise<void> {
  return load({ locale: tag })
}

/** Home ships with its own words only. */
export function loadAllMessages(): Promise<void> {
  return load({ whole: true })
}
