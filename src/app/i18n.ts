import { shallowRef } from 'vue'
import shell from '../../locales/en.json?shell'
import { isRecord } from '@/core/model/lists'

// Placeholders and plurals are all that the texts need. See docs/performance.md for why it is no library.

function flattened(group: unknown, prefix: string): [string, string][] {
  if (!isRecord(group)) return [[prefix.slice(1), String(group)]]
  return Object.entries(group).flatMap(([name, inner]) => flattened(inner, `${prefix}.${name}`))
}

const texts = shallowRef(new Map(flattened(shell, '')))
const formats = new Map<string, unknown>()

export function locale(): string {
  return 'en'
}

/** Intl's formats are slow to make and quick to use. */
export function formatFor<Format>(name: string, make: (locale: string) => Format): Format {
  const key = `${locale()} ${name}`
  if (!formats.has(key)) formats.set(key, make(locale()))
  return formats.get(key) as Format
}

/** The forms are "one | other", or "none | one | other". */
function pluralOf(text: string, count: number): string {
  const forms = text.split(' | ')
  if (forms.length === 1 || (forms.length > 2 && count === 0)) return forms[0] ?? ''
  const rules = formatFor('plural', (tag) => new Intl.PluralRules(tag))
  return forms.at(rules.select(count) === 'one' ? -2 : -1) ?? ''
}

/** A `count` among the values also chooses the plural form. */
export function t(key: string, values: Record<string, unknown> = {}): string {
  const text = texts.value.get(key)
  if (text === undefined) return (console.error(`No text for ${key}`), key)
  return pluralOf(text, typeof values.count === 'number' ? values.count : 1).replace(
    /\{([\w-]+)\}/g,
    (_, name: string) => String(values[name] ?? ''),
  )
}

export function hasText(key: string): boolean {
  return texts.value.has(key)
}

/** Home ships with its own words only. */
export async function loadAllMessages(): Promise<void> {
  if (hasText('common.close')) return
  const rest = await import('../../locales/en.json?rest')
  texts.value = new Map([...texts.value, ...flattened(rest.default, '')])
}
