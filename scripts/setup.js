import { ensurePackages } from './lib/packages.js'

ensurePackages()
