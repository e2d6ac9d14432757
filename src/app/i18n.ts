import { createI18n } from 'vue-i18n'
import shell from '../../locales/en.json?shell'
import { isRecord } from '@/core/model/lists'

/** Stored ids become parts of keys, and one such as `constructor` must find nothing. */
function textAt(messages: unknown, key: string): string | null {
  const found = key
    .split('.')
    .reduce(
      (group, name) => (isRecord(group) && Object.hasOwn(group, name) ? group[name] : null),
      messages,
    )
  return typeof found === 'string' ? found : null
}

const i18n = createI18n({
  messageResolver: textAt,
  legacy: false,
  locale: 'en',
  messages: { en: shell },
  missing: (_locale, key) => console.error(`No text for ${key}`),
})

/** A `count` among the values also chooses the plural form. */
export function t(key: string, values: Record<string, unknown> = {}): string {
  return typeof values.count === 'number'
    ? i18n.global.t(key, values, Math.abs(values.count))
    : i18n.global.t(key, values)
}

export function hasText(key: string): boolean {
  return i18n.global.te(key)
}

export function locale(): string {
  return i18n.global.locale.value
}

/** Home ships with its own words only. */
export async function loadAllMessages(): Promise<void> {
  if (hasText('common.close')) return
  const rest = await import('../../locales/en.json?rest')
  i18n.global.mergeLocaleMessage('en', rest.default)
}
