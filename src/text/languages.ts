import englishShell from '../../locales/en/home.json?shell'
import type { Message, Messages } from './translator'

export const SOURCE_LANGUAGE = 'en'

/** A part of a language, as scripts/lib/messages-plugin.js writes it. */
export interface PackedTexts {
  keys: string
  texts: string
}

const BETWEEN_TEXTS = '\x1d'

const TRANSLATIONS = {
  shell: import.meta.glob<PackedTexts>(['../../locales/*/home.json', '!**/en/*'], {
    query: '?shell',
    import: 'default',
  }),
  rest: import.meta.glob<PackedTexts>(['../../locales/*/home.json', '!**/en/*'], {
    query: '?rest',
    import: 'default',
  }),
  cards: import.meta.glob<PackedTexts>(['../../locales/*/home.json', '!**/en/*'], {
    query: '?cards',
    import: 'default',
  }),
}

const ENGLISH = {
  shell: (): PackedTexts => englishShell,
  rest: async (): Promise<PackedTexts> => (await import('../../locales/en/home.json?rest')).default,
  cards: async (): Promise<PackedTexts> =>
    (await import('../../locales/en/home.json?cards')).default,
}

/** Home needs only the first, the other screens two, and the reference all. */
export const PARTS = ['shell', 'rest', 'cards'] as const

export const LANGUAGES = [
  SOURCE_LANGUAGE,
  ...Object.keys(TRANSLATIONS.shell).map((path) => path.replace(/.*\/(.+)\/.*/, '$1')),
]

function unpacked(parts: readonly [english: PackedTexts, translated?: PackedTexts][]): Messages {
  const messages = new Map<string, Message>()
  for (const [english, translated = english] of parts) {
    const texts = translated.texts.split(BETWEEN_TEXTS)
    let group = ''
    english.keys.split(' ').forEach((key, at) => {
      const dot = key.lastIndexOf('.')
      if (dot > 0) group = key.slice(0, dot)
      messages.set(group + key.slice(dot), texts[at] ?? '')
    })
  }
  return messages
}

export const ENGLISH_SHELL = unpacked([[englishShell]])

/** The first `count` of the parts. */
export async function loadMessages(language: string, count: number): Promise<Messages> {
  const parts = PARTS.slice(0, count).map((name) =>
    Promise.all([ENGLISH[name](), TRANSLATIONS[name][`../../locales/${language}/home.json`]?.()]),
  )
  return unpacked(await Promise.all(parts))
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
