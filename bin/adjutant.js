#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { networkInterfaces } from 'node:os'
import { fileURLToPath } from 'node:url'
import { serveFiles } from './files.js'
import { announcement, listeningFault } from './messages.js'
import { readOptions, USAGE } from './options.js'

const DIST = fileURLToPath(new URL('../dist/', import.meta.url))

/**
 * @param {string} message
 * @param {number} code
 * @returns {void}
 */
function refuse(message, code) {
  console.error(message)
  process.exitCode = code
}

/**
 * @param {import('./options.js').Options} options
 * @returns {Promise<void>}
 */
async function serve({ place, table, tableHosts }) {
  const relay = table ? await import('./relay.js') : undefined
  const files = serveFiles(DIST)
  const server = createServer(relay?.announcingRelay(files) ?? files)
  relay?.attachRelay(server, tableHosts)
  server.on('error', (error) => refuse(listeningFault(error, place), 1))
  server.listen(place, () => {
    const bound = server.address()
    if (bound && typeof bound === 'object')
      console.log(announcement(bound, networkInterfaces(), table))
  })
}

const options = readOptions(process.argv.slice(2))
if ('fault' in options) refuse(`${options.fault}\n\n${USAGE}`, 2)
else if (options.help) console.log(USAGE)
else if (options.version)
  console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version)
else if (!existsSync(`${DIST}index.html`)) refuse('The app is not built. Run: npm run build', 1)
else await serve(options)
