import englishShell from '../../locales/en/home.json?shell'
import type { Message, MessageGroup, Messages } from './translator'

export const SOURCE_LANGUAGE = 'en'

const TRANSLATIONS = {
  shell: import.meta.glob<Message[]>(['../../locales/*/home.json', '!**/en/*'], {
    query: '?shell',
    import: 'default',
  }),
  rest: import.meta.glob<Message[]>(['../../locales/*/home.json', '!**/en/*'], {
    query: '?rest',
    import: 'default',
  }),
  cards: import.meta.glob<Message[]>(['../../locales/*/home.json', '!**/en/*'], {
    query: '?cards',
    import: 'default',
  }),
}

const ENGLISH = {
  shell: (): { default: MessageGroup } => ({ default: englishShell }),
  rest: (): Promise<{ default: MessageGroup }> => import('../../locales/en/home.json?rest'),
  cards: (): Promise<{ default: MessageGroup }> => import('../../locales/en/home.json?cards'),
}

/** Home needs only the first, the other screens two, and the reference all. */
export const PARTS = ['shell', 'rest', 'cards'] as const

export const LANGUAGES = [
  SOURCE_LANGUAGE,
  ...Object.keys(TRANSLATIONS.shell).map((path) => path.replace(/.*\/(.+)\/.*/, '$1')),
]

/** Adds each text under its whole key, in order. `textFor` may put a translation in its place. */
function addTexts(
  messages: Map<string, Message>,
  group: MessageGroup,
  textFor: () => Message | undefined,
  prefix = '',
): Map<string, Message> {
  for (const [name, inner] of Object.entries(group))
    if (typeof inner === 'object') addTexts(messages, inner, textFor, `${prefix}${name}.`)
    else messages.set(prefix + name, textFor() ?? inner)
  return messages
}

export const ENGLISH_SHELL: Messages = addTexts(new Map(), englishShell, () => undefined)

/** The first `count` of the parts. */
export async function loadMessages(language: string, count: number): Promise<Messages> {
  const parts = await Promise.all(
    PARTS.slice(0, count).map((name) =>
      Promise.all([ENGLISH[name](), TRANSLATIONS[name][`../../locales/${language}/home.json`]?.()]),
    ),
  )
  const messages = new Map<string, Message>()
  for (const [english, translated] of parts) {
    const texts = translated?.values()
    addTexts(messages, english.default, () => texts?.next().value)
  }
  return messages
}

/**
 * The chosen language, or else the first of the phone's that there are texts for. The phone's
 * region for that language, if it has one, decides how numbers and dates look.
 */
export function localeFor(chosen: string, phone: readonly string[]): string {
  const languageOf = (tag: string): string => tag.replace(/-.*/, '').toLowerCase()
  const language =
    [chosen, ...phone].map(languageOf).find((each) => LANGUAGES.includes(each)) ?? SOURCE_LANGUAGE
  // Some systems add a variant, such as "en-US@posix", that Intl refuses.
  const regional = phone.find((tag) => languageOf(tag) === language)
  return regional?.match(/^\w+-[a-z]{2}\b/i)?.[0] ?? language
}
