import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { splitMessages } from './messages-plugin.js'
import { ensurePackages } from './packages.js'
import { ROOT } from './run.js'

/** @returns {string} Changes whenever a file that could be bundled does. */
function fingerprint() {
  const paths = ['src', 'locales', 'scripts'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, String(path))),
  )
  const stamps = ['package-lock.json', ...paths].map((path) => {
    const { mtimeMs, size } = statSync(join(ROOT, path))
    return `${path} ${mtimeMs} ${size}`
  })
  return createHash('sha256').update(stamps.join('\n')).digest('hex').slice(0, 16)
}

/**
 * @param {string} entry
 * @returns {Promise<string>}
 */
async function bundle(entry) {
  ensurePackages()
  const { build } = await import('vite')
  const built = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [splitMessages()],
    resolve: { alias: { '@': join(ROOT, 'src') } },
    define: { 'process.env.NODE_ENV': '"production"', __VUE_PROD_DEVTOOLS__: false },
    ssr: { noExternal: true },
    build: { ssr: entry, write: false, rolldownOptions: { output: { codeSplitting: false } } },
  })
  if (!('output' in built)) throw new Error(`${entry} did not bundle`)
  return built.output[0].code
}

/**
 * Imports a module of the app's own TypeScript, bundled once and then kept until the source changes.
 * @param {string} entry
 */
export async function loadSource(entry) {
  const file = join(ROOT, 'node_modules/.cache/adjutant', `${basename(entry)}-${fingerprint()}.mjs`)
  if (!existsSync(file)) {
    const code = await bundle(entry)
    mkdirSync(dirname(file), { recursive: true })
    // Another run may be reading it.
    writeFileSync(`${file}.${process.pid}`, code)
    renameSync(`${file}.${process.pid}`, file)
  }
  return import(pathToFileURL(file).href)
}
