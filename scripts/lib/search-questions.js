import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { LOCALES } from './locale-files.js'

export const WEIGHTS = join(import.meta.dirname, '../../src/features/reference/search/weights')

/** Says what the weights were learnt from, so that a test can tell when they are stale. */
export const DIGEST_FILE = join(WEIGHTS, 'lessons.sha256')

/** @type {(lessons: unknown) => string} */
export function digestOf(lessons) {
  return createHash('sha256').update(JSON.stringify(lessons)).digest('hex')
}

/**
 * The example questions about one game in one language. There need not be any.
 * @param {string} language
 * @param {string} game
 */
export function questionFile(language, game) {
  const file = join(LOCALES, language, 'search', `${game}.txt`)
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}
