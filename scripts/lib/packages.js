import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fail, ROOT, run } from './run.js'

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  const file = join(ROOT, path)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {}
}

/** @returns {boolean} */
function matchesLockFile() {
  const installed = packagesIn('node_modules/.package-lock.json')
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  )
}

/** @returns {void} */
export function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  // The range that Vite supports.
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
    fail(`Adjutant needs Node 20.19, or 22.12 or later. This is ${process.versions.node}.`)
  }
  if (matchesLockFile()) return
  console.error('Installing packages...')
  // Cypress's own download is left to the test command, which has a fallback for it.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']
  // An `npm install --global` or a dry run hands its settings down to this one.
  run('npm', ['ci', ...flags, '--global=false', '--location=project', '--dry-run=false'], {
    stdio: ['ignore', 2, 2],
  })
}
