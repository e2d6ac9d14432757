import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** @typedef {{ [name: string]: string | Group }} Group */

export const LOCALES = join(import.meta.dirname, '../../locales')

/**
 * @param {Group} group
 * @returns {[string, string][]}
 */
function flattened(group, prefix = '') {
  return Object.entries(group).flatMap(([name, inner]) =>
    typeof inner === 'string' ? [[prefix + name, inner]] : flattened(inner, `${prefix}${name}.`),
  )
}

/**
 * A language's texts by key, such as `buy.title`.
 * @param {string} language
 */
export function readTexts(language) {
  return new Map(flattened(JSON.parse(readFileSync(join(LOCALES, `${language}.json`), 'utf8'))))
}

/**
 * The keys that fit a pattern with one star, such as `objectives.*.title`.
 * @param {string} pattern
 * @param {string[]} keys
 */
export function keysIn(pattern, keys) {
  const [start = '', end = ''] = pattern.split('*')
  return keys.filter((key) => key.startsWith(start) && key.endsWith(end))
}
