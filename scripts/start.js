import { ensurePackages } from './lib/packages.js'
import { build } from './lib/run.js'

ensurePackages()
build()
await import('../bin/adjutant.js')
