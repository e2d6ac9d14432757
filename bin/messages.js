import { renderUnicodeCompact } from 'uqr'

/** @typedef {ReturnType<typeof import('node:os').networkInterfaces>} Interfaces */

const PLAIN_HTTP =
  'Over plain HTTP a phone keeps its games, but cannot install the app, open it offline,\nkeep its screen on or use its share sheet. This server must be running whenever it is opened.'

const RELAY_IS_ON =
  'The relay is on. Open a game here on one phone, and choose More, then Link phones.'

/** @type {(address: string) => boolean} */
const isLoopback = (address) => address.startsWith('127.') || address === '::1'

/** @type {(address: string) => boolean} */
const isWildcard = (address) => address === '0.0.0.0' || address === '::'

/**
 * The addresses by which other devices reach this one, the usual home network's first.
 * @param {Interfaces} interfaces
 * @returns {string[]}
 */
function networkAddresses(interfaces) {
  return Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')))
}

/**
 * @param {{ address: string, port: number }} bound
 * @param {Interfaces} interfaces
 * @param {boolean} [hasRelay]
 * @returns {string}
 */
export function announcement({ address, port }, interfaces, hasRelay) {
  /** @type {(host: string) => string} */
  const url = (host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`
  const own = address === '127.0.0.1' || isWildcard(address) ? 'localhost' : address
  const others = (isWildcard(address) ? networkAddresses(interfaces) : [address]).map(url)
  const lines = [`Adjutant is at ${url(own)}`]
  if (isLoopback(address)) lines.push('For a phone on your network, start it with --host.')
  else if (!others[0]) lines.push('This computer is on no network, so no phone can reach it.')
  else
    lines.push(
      ...others.map((each) => `On your network: ${each}`),
      `\n${renderUnicodeCompact(others[0], { border: 2 })}\n`,
      PLAIN_HTTP,
    )
  if (hasRelay) lines.push(RELAY_IS_ON)
  return [...lines, 'Ctrl+C stops it.'].join('\n')
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {import('./options.js').Place} place
 * @returns {string}
 */
export function listeningFault({ code, message }, { host, port }) {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Stop whatever has it, or choose another with --port.\nGames stay with the address that they were played at; a backup moves them.`
    case 'EACCES':
      return `You may not use port ${port}. Choose one above 1023 with --port.`
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. --host alone serves all of them.`
    default:
      return `The server failed: ${message}`
  }
}
