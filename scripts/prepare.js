import { ensurePackages } from './lib/packages.js'
import { run } from './lib/run.js'

// npm runs this to pack the app or install it from git, and may ask for JSON alone on stdout.
ensurePackages()
run('vite', ['build', '--logLevel', 'warn'], { stdio: ['ignore', 2, 2] })
