import { readFileSync } from 'node:fs'

/** The groups of a locale file that Home shows. The others load with the first other screen. */
const SHELL_GROUPS = ['app', 'home', 'initials', 'names', 'rulesets', 'standing']

/**
 * Splits one locale file in two: `en.json?shell` and `en.json?rest`.
 * @returns {import('vite').Plugin}
 */
export function splitMessages() {
  return {
    name: 'adjutant:split-messages',
    enforce: 'pre',
    load(id) {
      const [path = '', part] = id.split(/\?.*(shell|rest)$/)
      if (!part) return null
      this.addWatchFile(path)
      const groups = Object.entries(JSON.parse(readFileSync(path, 'utf8')))
      const wanted = groups.filter(([name]) => SHELL_GROUPS.includes(name) === (part === 'shell'))
      return `export default ${JSON.stringify(Object.fromEntries(wanted))}`
    },
  }
}
