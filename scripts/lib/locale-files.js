import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** @typedef {{ [name: string]: string | Group }} Group */

export const LOCALES = join(import.meta.dirname, '../../locales')

/**
 * @param {Group} group
 * @returns {[string, string][]}
 */
export function flattened(group, prefix = '') {
  return Object.entries(group).flatMap(([name, inner]) =>
    typeof inner === 'string' ? [[prefix + name, inner]] : flattened(inner, `${prefix}${name}.`),
  )
}

/**
 * @param {string} language
 * @returns {string[]}
 */
export function filesOf(language) {
  const folder = join(LOCALES, language)
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => join(folder, file))
}

/**
 * The groups of texts in some files, such as `buy`. No two files of a language have the same group.
 * @param {string[]} files
 * @returns {Group}
 */
export function readGroups(files) {
  return Object.assign({}, ...files.map((file) => JSON.parse(readFileSync(file, 'utf8'))))
}

/**
 * A language's texts by key, such as `buy.title`.
 * @param {string} language
 */
export function readTexts(language) {
  return new Map(flattened(readGroups(filesOf(language))))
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
