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
}

export const LANGUAGES = [
  SOURCE_LANGUAGE,
  ...Object.keys(TRANSLATIONS.shell).map((path) => path.replace(/.*\/(.+)\/.*/, '$1')),
]

function flattened(group: MessageGroup | Message, prefix = ''): [string, Message][] {
  if (typeof group !== 'object') return [[prefix.slice(1), group]]
  return Object.entries(group).flatMap(([name, inner]) => flattened(inner, `${prefix}.${name}`))
}

export const ENGLISH_SHELL: Messages = new Map(flattened(englishShell))

async function part(language: string, name: 'shell' | 'rest'): Promise<[string, Message][]> {
  const [english, translated] = await Promise.all([
    name === 'shell'
      ? englishShell
      : import('../../locales/en/home.json?rest').then((all) => all.default),
    TRANSLATIONS[name][`../../locales/${language}/home.json`]?.(),
  ])
  return flattened(english).map(([key, text], index) => [key, translated?.[index] ?? text])
}

/** Home needs only the shell. */
export async function loadMessages(language: string, whole: boolean): Promise<Messages> {
  const parts = await Promise.all([part(language, 'shell'), whole ? part(language, 'rest') : []])
  return new Map(parts.flat())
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
