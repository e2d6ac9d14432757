import { ensurePackages } from './lib/packages.js'
import { run } from './lib/run.js'

ensurePackages()
run('vite', ['build', '--logLevel', 'warn'])
await import('../bin/adjutant.js')
