import { readdirSync } from 'node:fs'
import { join, normalize } from 'node:path'
import { ROOT } from './run.js'

const COMPONENTS = readdirSync(join(ROOT, 'src'), { recursive: true })
  .map((path) => join('src', String(path)))
  .filter((path) => path.endsWith('.vue'))
  .sort()

/**
 * The id that scopes a component's styles. A number compresses far better than Vue's hash, but a
 * file that is added while the development server runs has none.
 * @type {(path: string, source: string, isProduction: unknown, hash: (text: string) => string) => string}
 */
export function componentId(path, _source, _isProduction, hash) {
  const index = COMPONENTS.indexOf(normalize(path))
  return index < 0 ? hash(path) : index.toString(36)
}
