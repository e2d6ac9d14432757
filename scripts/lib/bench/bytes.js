import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { ROOT } from '../run.js'

/**
 * @param {Iterable<string>} paths Inside `dist/`.
 * @returns {number}
 */
export function gzippedBytes(paths) {
  return [...paths].reduce(
    (total, path) => total + gzipSync(readFileSync(join(ROOT, 'dist', path))).length,
    0,
  )
}

/** @returns {string[]} All that the service worker caches, and its own script. */
export function offlineFiles() {
  const worker = readFileSync(join(ROOT, 'dist/sw.js'), 'utf8')
  const cached = [...worker.matchAll(/url:"([^"]+)"/g)].map(([, path = '']) => path)
  return [...new Set([...cached, 'sw.js'])]
}

/** @type {import('./phone.js').Part} */
export async function offlineBytes() {
  return [
    [
      'Everything cached for offline, gzipped',
      `${(gzippedBytes(offlineFiles()) / 1000).toFixed(1)} kB`,
    ],
  ]
}
