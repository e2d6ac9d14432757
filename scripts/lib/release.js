import { existsSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { run } from './run.js'

/** The first release, which the benchmark is measured against and the upgrade test starts from. */
const RELEASE = 'fbab64b'

/** @returns {string} The folder of that release, which is taken from git and built once. */
export function builtRelease() {
  const folder = join(tmpdir(), `adjutant-${RELEASE}`)
  if (existsSync(join(folder, 'dist/sw.js'))) return folder
  console.error(`Building the release ${RELEASE} in ${folder}`)
  mkdirSync(folder, { recursive: true })
  /** @type {import('./run.js').Options} */
  const there = { cwd: folder, stdio: ['ignore', 2, 2] }
  run('git', ['archive', '--output', join(folder, 'source.tar'), RELEASE])
  run('tar', ['-xf', 'source.tar'], there)
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], there)
  run('node', ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'], there)
  return folder
}
