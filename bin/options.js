import { parseArgs } from 'node:util'

/** @typedef {{ host: string, port: number }} Place */
/** @typedef {{ place: Place, table: boolean, tableHosts: string[], help: boolean, version: boolean }} Options */

const [LOOPBACK, EVERY_NETWORK] = ['127.0.0.1', '0.0.0.0']
const [DEFAULT_PORT, LAST_PORT] = [4173, 65535]

export const USAGE = `Usage: adjutant [--host [ADDRESS]] [--port NUMBER] [--table]

Serves the Adjutant app, to this computer alone unless --host is given.

  --host [ADDRESS]  Serve the local network too, or that one address, and print a QR code
  --port NUMBER     The port: ${DEFAULT_PORT} unless given, and any free one for 0
  --table           Also relay between the phones of linked games
  --table-host NAME Let the relay be reached by that name too, such as a proxy's
  --version         Print the version
  --help            Print this

A browser keeps games by address, so use the same host and port each time.`

/**
 * @param {string[]} args
 * @returns {Options | { fault: string }}
 */
export function readOptions(args) {
  // parseArgs has no option whose value may be left out.
  const filled = args.map((arg, index) =>
    arg === '--host' && (args[index + 1] ?? '-').startsWith('-') ? `--host=${EVERY_NETWORK}` : arg,
  )
  try {
    const {
      host,
      port,
      help,
      version,
      table,
      'table-host': names,
    } = parseArgs({
      args: filled,
      options: {
        host: { type: 'string', default: LOOPBACK },
        port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
        table: { type: 'boolean', default: false },
        'table-host': { type: 'string', multiple: true, default: [] },
        help: { type: 'boolean', short: 'h', default: false },
        version: { type: 'boolean', default: false },
      },
    }).values
    if (!/^\d+$/.test(port) || Number(port) > LAST_PORT)
      return { fault: `--port takes a number from 0 to ${LAST_PORT}, not "${port}".` }
    // Node would take an empty one for every network.
    if (!host.trim()) return { fault: '--host was given an empty address.' }
    if (names.length > 0 && !table) return { fault: '--table-host needs --table.' }
    const tableHosts = names.map((name) => name.toLowerCase())
    return { place: { host, port: Number(port) }, table, tableHosts, help, version }
  } catch (error) {
    return { fault: error instanceof Error ? error.message : String(error) }
  }
}
