import * as v from 'valibot'
import * as Y from 'yjs'
import { RecordEnvelopeSchema, RELAY } from './protocol/table-messages.js'
import { lacks, readUpdate, updateFor, vectorOf } from './protocol/table-updates.js'

/** @typedef {import('ws').WebSocket} Socket */
/** @typedef {import('./protocol/table-messages.js').Refusal} Refusal */

/** One table, in memory. It runs no rule: it only keeps what the phones send, and passes it on. */
export class Room {
  /** @type {Map<Socket, string | undefined>} Each socket's device, once it has sent a beat. */
  sockets = new Map()
  usedAt = Date.now()
  #doc = new Y.Doc()
  #bytes = 0
  #mostBytes

  /** @param {number} mostBytes */
  constructor(mostBytes) {
    this.#mostBytes = mostBytes
  }

  /**
   * A newcomer gets what it lacks before the beat that asks for its own news, so a phone that has
   * been removed from the table learns of that first.
   * @param {Socket} socket
   * @param {import('./protocol/table-messages.js').Beat} beat
   * @returns {void}
   */
  takeBeat(socket, beat) {
    const update = !this.sockets.get(socket) && updateFor(this.#doc, beat.vector)
    if (update) socket.send(update)
    this.sockets.set(socket, beat.device)
    const hears = [...new Set(this.sockets.values())].filter(Boolean)
    socket.send(JSON.stringify({ kind: 'beat', device: RELAY, vector: vectorOf(this.#doc), hears }))
    this.#passOn(socket, JSON.stringify(beat))
  }

  /**
   * @param {Socket} socket
   * @param {Uint8Array} update
   * @returns {Refusal | undefined}
   */
  takeUpdate(socket, update) {
    const read = readUpdate(update)
    if (!read?.texts.every((text) => v.is(RecordEnvelopeSchema, text))) return 'malformed'
    if (!lacks(vectorOf(this.#doc), read.reach)) return undefined
    const news = Y.diffUpdate(update, Y.encodeStateVector(this.#doc))
    if (this.#bytes + news.length > this.#mostBytes) return 'too-large'
    Y.applyUpdate(this.#doc, news)
    this.#bytes += news.length
    this.#passOn(socket, news)
    return undefined
  }

  /**
   * @param {Socket} from
   * @param {Uint8Array | string} message
   * @returns {void}
   */
  #passOn(from, message) {
    for (const [socket, device] of this.sockets) {
      // One that has stopped reading catches up when it connects again.
      if (socket.bufferedAmount > this.#mostBytes) socket.terminate()
      else if (device && socket !== from) socket.send(message)
    }
  }
}
