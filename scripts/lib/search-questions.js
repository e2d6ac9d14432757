import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { LOCALES } from './locale-files.js'

export const WEIGHTS = join(import.meta.dirname, '../../src/features/reference/search/weights')

/**
 * The example questions about one game in one language. There need not be any.
 * @param {string} language
 * @param {string} game
 */
export function questionFile(language, game) {
  const file = join(LOCALES, language, 'search', `${game}.txt`)
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}
