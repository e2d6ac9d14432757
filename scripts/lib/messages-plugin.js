import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The groups of a locale file that Home shows. The others load with the first other screen. */
const SHELL_GROUPS = ['app', 'home', 'initials', 'names', 'rulesets', 'standing']

/** @typedef {{ [key: string]: string | Texts }} Texts */

/**
 * A translation's texts in the order of the English keys, with English for any that it lacks.
 * @param {string | Texts} english
 * @param {string | Texts | undefined} translated
 * @returns {string[]}
 */
function inOrder(english, translated) {
  if (typeof english === 'string') return [typeof translated === 'string' ? translated : english]
  const group = typeof translated === 'object' ? translated : {}
  return Object.entries(english).flatMap(([key, inner]) => inOrder(inner, group[key]))
}

/**
 * Splits a locale file in two: `de.json?shell` and `de.json?rest`. Only English keeps its keys,
 * which would otherwise be cached once for each language.
 * @returns {import('vite').Plugin}
 */
export function splitMessages() {
  return {
    name: 'adjutant:split-messages',
    enforce: 'pre',
    load(id) {
      const [path = '', part] = id.split(/\?.*(shell|rest)$/)
      if (!part) return null
      const [english, own] = [join(dirname(path), 'en.json'), path].map((file) => {
        this.addWatchFile(file)
        return JSON.parse(readFileSync(file, 'utf8'))
      })
      const wanted = Object.fromEntries(
        Object.entries(english).filter(
          ([name]) => SHELL_GROUPS.includes(name) === (part === 'shell'),
        ),
      )
      const texts = path.endsWith('/en.json') ? wanted : inOrder(wanted, own)
      return `export default ${JSON.stringify(texts)}`
    },
  }
}
