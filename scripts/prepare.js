import { ensurePackages } from './lib/packages.js'
import { build } from './lib/run.js'

// npm runs this to pack the app or install it from git.
ensurePackages()
build()
