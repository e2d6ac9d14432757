import { basename, dirname } from 'node:path'
import { filesOf, flattened, readGroups } from './locale-files.js'

/** The texts that only the reference shows. A card's title also labels the links to it. */
const ONLY_IN_REFERENCE = /^(worked\.|cards\.[^.]+\.(?!title$))/

/** @type {(key: string) => string} */
const groupOf = (key) => key.slice(0, key.lastIndexOf('.'))

/** @type {(keys: string[]) => string} A key that begins with a dot is in the group of the one before. */
function shortened(keys) {
  return keys
    .map((key, at) =>
      groupOf(key) === groupOf(keys[at - 1] ?? '') ? key.slice(groupOf(key).length) : key,
    )
    .join(' ')
}

/**
 * Compiles a language in three parts. `de/home.json?shell` is that file, which Home shows, `?cards`
 * is what only the reference shows, and `?rest` is the rest of the folder. Each has its texts in
 * the order of the English keys, with English for any that it lacks. Only English has the keys.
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
      const { BETWEEN_TEXTS, compileMessage } = await import('./compile-message.js')
      const language = basename(dirname(path))
      const [english = [], own] = ['en', language].map((each) => {
        const files = filesOf(each).filter(
          (file) => (basename(file) === basename(path)) === (part === 'shell'),
        )
        for (const file of files) this.addWatchFile(file)
        return flattened(readGroups(files)).filter(
          ([key]) => ONLY_IN_REFERENCE.test(key) === (part === 'cards'),
        )
      })
      const translated = new Map(own)
      return `export default ${JSON.stringify({
        keys: language === 'en' ? shortened(english.map(([key]) => key)) : '',
        texts: english
          .map(([key, text]) => compileMessage(translated.get(key) ?? text))
          .join(BETWEEN_TEXTS),
      })}`
    },
  }
}
