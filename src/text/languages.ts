import { isRecord } from '@/core/model/lists'
import englishShell from '../../locales/en.json?shell'

export const SOURCE_LANGUAGE = 'en'

export type Texts = ReadonlyMap<string, string>

const TRANSLATIONS = {
  shell: import.meta.glob<string[]>(['../../locales/*.json', '!**/en.json'], {
    query: '?shell',
    import: 'default',
  }),
  rest: import.meta.glob<string[]>(['../../locales/*.json', '!**/en.json'], {
    query: '?rest',
    import: 'default',
  }),
}

export const LANGUAGES = [
  SOURCE_LANGUAGE,
  ...Object.keys(TRANSLATIONS.shell).map((path) => path.replace(/.*\/|\.json$/g, '')),
]

function flattened(group: unknown, prefix = ''): [string, string][] {
  if (!isRecord(group)) return [[prefix.slice(1), String(group)]]
  return Object.entries(group).flatMap(([name, inner]) => flattened(inner, `${prefix}.${name}`))
}

export const ENGLISH_SHELL: Texts = new Map(flattened(englishShell))

async function part(language: string, name: 'shell' | 'rest'): Promise<[string, string][]> {
  const [english, translated] = await Promise.all([
    name === 'shell'
      ? englishShell
      : import('../../locales/en.json?rest').then((all) => all.default),
    TRANSLATIONS[name][`../../locales/${language}.json`]?.(),
  ])
  return flattened(english).map(([key, text], index) => [key, translated?.[index] ?? text])
}

/** Home needs only the shell. */
export async function loadTexts(language: string, whole: boolean): Promise<Texts> {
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
