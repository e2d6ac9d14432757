import { ensurePackages } from './lib/packages.js'
import { attempt, run } from './lib/run.js'

ensurePackages()
run('vite', ['build', '--logLevel', 'warn'])
process.exitCode = attempt('vite', ['preview', ...process.argv.slice(2)]).status ?? 0
