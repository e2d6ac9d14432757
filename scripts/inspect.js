import { resolve } from 'node:path'
import { loadSource } from './lib/load-source.js'

const [file, ...others] = process.argv.slice(2)
const USAGE = `Usage: npm run -s inspect -- FILE
Prints as JSON what the app reads from an army list, a backup or a file of house rules.`

if (file === '--help' || file === '-h') {
  console.log(USAGE)
} else if (!file || others.length > 0) {
  console.error(USAGE)
  process.exitCode = 2
} else {
  const { inspect } = await loadSource('src/cli/inspect.ts')
  // npm runs a script in the project's root, wherever it was called from.
  process.exitCode = await inspect(resolve(process.env.INIT_CWD ?? '', file))
}
