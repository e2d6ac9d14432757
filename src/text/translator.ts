import { createI18n, type MessageContext } from 'vue-i18n'
import { pluralRule } from './plurals'

type MessageFunction = (context: MessageContext) => string

const MOST_TEXTS_KEPT = 2000
const BETWEEN_FORMS = '\x1e'
const AROUND_NAME = '\x1f'

/** A text in which the build has replaced vue-i18n's syntax with the two marks above. */
export type Message = string
export type Messages = ReadonlyMap<string, Message>
export type Values = Record<string, unknown>

/** What vue-i18n makes of these messages in one locale. */
export interface Translator {
  locale: string
  has: (key: string) => boolean
  translate: (key: string, values?: Values) => string
  numberText: (value: number) => string
}

export function translatorFor(locale: string, messages: Messages): Translator {
  let numbers: Intl.NumberFormat | undefined

  function numberText(value: number): string {
    numbers ??= new Intl.NumberFormat(locale)
    return numbers.format(value).replace('-', '−')
  }

  /** It replaces that of vue-i18n, which writes numbers as JavaScript does. */
  function interpolate(value: unknown): string {
    return typeof value === 'number' ? numberText(value) : String(value ?? '')
  }

  function resolve(key: string): MessageFunction | null {
    const message = messages.get(key)
    if (message === undefined) return null
    return ({ named, plural }) => {
      const forms = message.split(BETWEEN_FORMS)
      return (forms.length > 1 ? plural(forms) : message)
        .split(AROUND_NAME)
        .map((part, index) => (index % 2 === 0 ? part : interpolate(named(part))))
        .join('')
    }
  }

  const { t } = createI18n({
    legacy: false,
    locale,
    fallbackLocale: false,
    messageResolver: (_, key) => resolve(key),
    pluralRules: { [locale]: pluralRule(locale) },
    missing: (_, key) => console.error(`No text for ${key}`),
  }).global

  /** vue-i18n takes a tenth of a tap, mostly for texts that it made on the tap before. */
  const made = new Map<string, string>()
  function translate(key: string, values?: Values): string {
    const asked = values ? key + JSON.stringify(values) : key
    const text = made.get(asked) ?? t(key, values ?? {})
    if (made.size >= MOST_TEXTS_KEPT) made.clear()
    made.set(asked, text)
    return text
  }

  return {
    locale,
    has: (key) => messages.has(key),
    translate,
    numberText,
  }
}
