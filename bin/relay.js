import { isIP } from 'node:net'
import { hostname } from 'node:os'
import * as v from 'valibot'
import { WebSocketServer } from 'ws'
import { Room } from './relay-room.js'
import { KeySchema, MOST_BYTES, rateLimit, readMessage, RELAY } from './protocol/table-messages.js'

/** @typedef {import('./protocol/table-messages.js').Refusal} Refusal */

export const RELAY_LIMITS = {
  rooms: 16,
  socketsInRoom: 16,
  sockets: 160,
  bytes: MOST_BYTES,
  helloMs: 5000,
  silentMs: 30_000,
  /** The phones refill a room that has gone. */
  idleMs: 30 * 60_000,
}

/**
 * Another site's page has another Origin. One whose name has been pointed at this computer has a
 * Host that is not this computer's.
 * @param {import('node:http').IncomingHttpHeaders} headers
 * @param {string[]} names
 * @returns {boolean}
 */
function isOwnPage({ origin = '', host = '' }, names) {
  if (!URL.canParse(origin) || !URL.canParse(`http://${host}`)) return false
  const [from, to] = [new URL(origin), new URL(`http://${host}`)]
  const own = ['localhost', hostname(), `${hostname()}.local`, ...names].map((name) =>
    name.toLowerCase(),
  )
  const isOwnHost = own.includes(to.hostname) || isIP(to.hostname.replace(/^\[|\]$/g, '')) > 0
  // A proxy may put its own Host in place of the page's.
  return isOwnHost && (from.host === to.host || names.includes(from.hostname))
}

/**
 * Lets the server's pages meet at `/table`, in rooms that are named by their keys.
 * @param {import('node:http').Server} server
 * @param {string[]} names The names, other than its own, by which this computer is reached.
 * @param {typeof RELAY_LIMITS} [limits]
 * @returns {() => void} Stops it.
 */
export function attachRelay(server, names, limits = RELAY_LIMITS) {
  /** @type {Map<string, Room>} */
  const rooms = new Map()
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.bytes })

  /** @type {(hello: { key: string, hasGame: boolean }) => Room | Refusal} */
  function roomFor({ key, hasGame }) {
    for (const [name, room] of rooms)
      if (room.sockets.size === 0 && Date.now() - room.usedAt > limits.idleMs) rooms.delete(name)
    if (!v.is(KeySchema, key) || (!hasGame && !rooms.has(key))) return 'wrong-key'
    const room = rooms.get(key) ?? (rooms.size < limits.rooms ? new Room(limits.bytes) : undefined)
    if (!room || room.sockets.size >= limits.socketsInRoom) return 'relay-full'
    rooms.set(key, room)
    return room
  }

  /**
   * A room that holds what a phone refuses would be refused for ever. The phones refill a new one.
   * @type {(room: Room) => void}
   */
  function empty(room) {
    for (const [key, each] of rooms) if (each === room) rooms.delete(key)
    for (const socket of room.sockets.keys()) socket.close()
  }

  /** @type {(socket: import('ws').WebSocket) => void} */
  function serve(socket) {
    /** @type {Room | undefined} */
    let room
    const isTooMany = rateLimit()
    let silence = setTimeout(() => socket.terminate(), limits.helloMs)

    /** @type {(data: Buffer, isBinary: boolean) => Refusal | undefined} */
    function take(data, isBinary) {
      if (isTooMany(Date.now())) return 'too-frequent'
      if (isBinary) return room ? room.takeUpdate(socket, data) : 'wrong-key'
      const message = readMessage(data.toString())
      if (room && message?.kind === 'beat' && message.device !== RELAY)
        return void room.takeBeat(socket, message)
      if (room && message?.kind === 'refusal') return void empty(room)
      if (room || message?.kind !== 'hello') return 'malformed'
      const found = roomFor(message)
      if (typeof found === 'string') return found
      room = found
      return void room.sockets.set(socket, undefined)
    }

    socket.on('message', (data, isBinary) => {
      if (socket.readyState !== socket.OPEN) return
      clearTimeout(silence)
      silence = setTimeout(() => socket.terminate(), limits.silentMs)
      /** @type {Refusal | undefined} */
      let reason = 'malformed'
      try {
        reason = take(/** @type {Buffer} */ (data), isBinary)
      } catch {
        // Yjs has found what reading the update did not.
      }
      if (!reason) return
      socket.send(JSON.stringify({ kind: 'refusal', reason }))
      socket.close(1008, reason)
    })
    // ws has already closed the socket, with the code for what was wrong.
    socket.on('error', () => undefined)
    socket.on('close', () => {
      clearTimeout(silence)
      room?.sockets.delete(socket)
      if (room) room.usedAt = Date.now()
    })
  }

  server.on('upgrade', (request, socket, head) => {
    /** @type {(status: string, why: string) => void} */
    const refuse = (status, why) => {
      socket.on('error', () => undefined)
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n${why}\n`, () => socket.destroy())
    }
    if (request.url !== '/table') refuse('404 Not Found', 'The relay is at /table.')
    else if (!isOwnPage(request.headers, names))
      refuse(
        '403 Forbidden',
        'The relay serves only its own pages. Give it any other name with --table-host.',
      )
    else if (sockets.clients.size >= limits.sockets)
      refuse('503 Service Unavailable', 'The relay is full.')
    else sockets.handleUpgrade(request, socket, head, serve)
  })
  return () => sockets.clients.forEach((socket) => socket.terminate())
}

/**
 * The build's own `table.json` says that there is no relay.
 * @param {import('node:http').RequestListener} files
 * @returns {import('node:http').RequestListener}
 */
export function announcingRelay(files) {
  return (request, response) => {
    if (request.url !== '/table.json') return files(request, response)
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' })
    response.end('{ "relay": true }')
  }
}
