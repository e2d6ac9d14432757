import { basename, dirname } from 'node:path'
import { filesOf, readGroups } from './locale-files.js'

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

/** The texts that only the reference shows. A card's title also labels the links to it. */
const ONLY_IN_REFERENCE = /^(worked\.|cards\.[^.]+\.(?!title$))/

/** @type {(group: Group, isKept: (key: string) => boolean, prefix?: string) => Group} */
function picked(group, isKept, prefix = '') {
  const kept = Object.entries(group).flatMap(([name, inner]) => {
    if (typeof inner === 'string') return isKept(prefix + name) ? [[name, inner]] : []
    const rest = picked(inner, isKept, `${prefix}${name}.`)
    return Object.keys(rest).length > 0 ? [[name, rest]] : []
  })
  return Object.fromEntries(kept)
}

/**
 * Compiles a language in three parts. `de/home.json?shell` is that file, which Home shows, `?cards`
 * is what only the reference shows, and `?rest` is the rest of the folder. Only English keeps its keys, which would
 * otherwise be cached once for each language.
 * @returns {import('vite').Plugin}
 */
export function splitMessages() {
  return {
    name: 'adjutant:split-messages',
    enforce: 'pre',
    async load(id) {
      const [path = '', part] = id.split(/\?.*(shell|rest|cards)$/)
      if (!part) return null
      // `inspect` imports this file before it has installed the packages.
      const { compileMessage } = await import('./compile-message.js')
      const language = basename(dirname(path))
      const [english = {}, own] = ['en', language].map((each) => {
        const files = filesOf(each).filter(
          (file) => (basename(file) === basename(path)) === (part === 'shell'),
        )
        for (const file of files) this.addWatchFile(file)
        return picked(
          readGroups(files),
          (key) => ONLY_IN_REFERENCE.test(key) === (part === 'cards'),
        )
      })
      const texts = language === 'en' ? english : inOrder(english, own)
      return `export default ${codeOf(texts, compileMessage)}`
    },
  }
}
