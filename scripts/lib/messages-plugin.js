import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The groups of a locale file that Home shows. The others load with the first other screen. */
const SHELL_GROUPS = ['app', 'home', 'initials', 'names', 'rulesets', 'standing']

/** @typedef {import('./locale-files.js').Group} Group */

/**
 * A translation's texts in the order of the English keys, with English for any that it lacks.
 * @param {string | Group} english
 * @param {string | Group | undefined} translated
 * @returns {string[]}
 */
function inOrder(english, translated) {
  if (typeof english === 'string') return [typeof translated === 'string' ? translated : english]
  const group = typeof translated === 'object' ? translated : {}
  return Object.entries(english).flatMap(([key, inner]) => inOrder(inner, group[key]))
}

/**
 * @param {string | string[] | Group} texts
 * @param {(text: string) => string} compile
 * @returns {string}
 */
function codeOf(texts, compile) {
  if (typeof texts === 'string') return compile(texts)
  if (Array.isArray(texts)) return `[${texts.map(compile).join()}]`
  const fields = Object.entries(texts).map(
    ([name, inner]) => `${JSON.stringify(name)}:${codeOf(inner, compile)}`,
  )
  return `{${fields.join()}}`
}

/**
 * Compiles a locale file, and splits it in two: `de.json?shell` and `de.json?rest`. Only English
 * keeps its keys, which would otherwise be cached once for each language.
 * @returns {import('vite').Plugin}
 */
export function splitMessages() {
  return {
    name: 'adjutant:split-messages',
    enforce: 'pre',
    async load(id) {
      const [path = '', part] = id.split(/\?.*(shell|rest)$/)
      if (!part) return null
      // `inspect` imports this file before it has installed the packages.
      const { compileMessage } = await import('./compile-message.js')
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
      return `export default ${codeOf(texts, compileMessage)}`
    },
  }
}
