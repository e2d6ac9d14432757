import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { WebSocket } from 'ws'
import * as Y from 'yjs'
import { readOptions } from '../../bin/options.js'
import { append, readUpdate } from '../../bin/protocol/table-updates.js'
import { attachRelay, RELAY_LIMITS } from '../../bin/relay.js'

const [KEY, OTHER_KEY] = ['a'.repeat(32), 'b'.repeat(32)]
const record = (id, padding = '') => JSON.stringify({ id, format: 2, kind: 'taps', padding })
const updateOf = (...texts) => append(new Y.Doc(), texts)

const stops = []
afterEach(() => stops.splice(0).forEach((stop) => stop()))

async function startRelay(limits = {}, names = []) {
  const server = createServer()
  stops.push(attachRelay(server, names, { ...RELAY_LIMITS, ...limits }), () => server.close())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${server.address().port}`
  const connect = (headers = {}) =>
    new WebSocket(`ws://${host}/table`, { headers: { origin: `http://${host}`, ...headers } })

  /** Resolves once the relay has answered its first beat, or has sent it away. */
  async function phone(device, { key = KEY, hasGame = true } = {}) {
    const socket = connect()
    const heard = { texts: [], beats: [], refusal: undefined }
    socket.on('message', (data, isBinary) => {
      const message = !isBinary && JSON.parse(data)
      if (isBinary) heard.texts.push(...readUpdate(data).texts)
      else if (message.kind === 'beat') heard.beats.push(message.device)
      else heard.refusal = message.reason
    })
    const closed = once(socket, 'close')
    await once(socket, 'open')
    const beat = JSON.stringify({ kind: 'beat', device, vector: [], hears: [] })
    socket.send(JSON.stringify({ kind: 'hello', key, hasGame }))
    socket.send(beat)
    await Promise.race([closed, once(socket, 'message')])
    return { socket, heard, beat, closed }
  }
  const status = (headers) =>
    new Promise((resolve) => {
      const socket = connect(headers)
      socket.on('open', () => resolve(101))
      socket.on('unexpected-response', (_, response) => resolve(response.statusCode))
    })
  return { phone, status, connect }
}

describe('the relay', () => {
  it('passes records and beats on within a room, and gives a newcomer all of them', async () => {
    const relay = await startRelay()
    const [a, b] = [await relay.phone('a'), await relay.phone('b', { hasGame: false })]
    const stranger = await relay.phone('c', { key: OTHER_KEY })
    const update = updateOf(record('one'))
    for (const each of [update, update, updateOf(record('two'))]) a.socket.send(each)
    await expect.poll(() => b.heard.texts).toEqual([record('one'), record('two')])
    const late = await relay.phone('d', { hasGame: false })
    expect(late.heard.texts.sort()).toEqual(b.heard.texts)
    await expect.poll(() => a.heard.beats).toEqual(['relay', 'b', 'd'])
    expect([a.heard.texts, stranger.heard.texts, stranger.heard.beats]).toEqual([[], [], ['relay']])
  })

  it('admits only its own pages, and those of a name that it is given', async () => {
    const { status } = await startRelay({}, ['club.example'])
    const statuses = await Promise.all(
      [
        {},
        { origin: 'https://club.example', host: 'club.example' },
        { origin: 'https://club.example' },
        { origin: 'https://elsewhere.example' },
        { origin: 'http://127.0.0.1:1' },
        { origin: 'http://rebound.example', host: 'rebound.example' },
        { origin: 'null' },
      ].map(status),
    )
    expect(statuses).toEqual([101, 101, 101, 403, 403, 403, 403])
  })

  it('refuses a key that no table has, or that is too short to be one', async () => {
    const relay = await startRelay()
    await relay.phone('a')
    const tries = [
      await relay.phone('b', { key: OTHER_KEY, hasGame: false }),
      await relay.phone('c', { key: 'abc' }),
    ]
    expect(tries.map(({ heard }) => heard.refusal)).toEqual(['wrong-key', 'wrong-key'])
  })

  const changed = (change) => {
    const doc = new Y.Doc()
    change(doc)
    return Y.encodeStateAsUpdate(doc)
  }
  it.each([
    ['bytes that are no update', [Uint8Array.of(9, 9, 9)], 'malformed'],
    ['a text that is no record', [updateOf(record('fine'), 'milk')], 'malformed'],
    [
      'a deletion',
      [changed((doc) => (append(doc, [record('x')]), doc.getArray('records').delete(0)))],
      'malformed',
    ],
    ['another list', [changed((doc) => doc.getArray('other').push([record('x')]))], 'malformed'],
    ['words', ['hello there'], 'malformed'],
    ['more than a room holds', [updateOf(record('big', 'x'.repeat(1500)))], 'too-large'],
    ['a flood', Array(700).fill(Y.encodeStateAsUpdate(new Y.Doc())), 'too-frequent'],
  ])('closes on %s, and keeps the room as it was', async (_, frames, reason) => {
    const relay = await startRelay({ bytes: 2000 })
    const kept = record('kept', 'x'.repeat(800))
    const a = await relay.phone('a')
    for (const frame of [updateOf(kept), ...frames]) a.socket.send(frame)
    await a.closed
    expect([a.heard.refusal, (await relay.phone('b')).heard.texts]).toEqual([reason, [kept]])
  })

  it('forgets a room whose contents a phone refuses', async () => {
    const relay = await startRelay()
    const a = await relay.phone('a')
    a.socket.send(updateOf(record('unfit')))
    a.socket.send(JSON.stringify({ kind: 'refusal', reason: 'malformed' }))
    await a.closed
    expect((await relay.phone('b')).heard).toEqual({
      texts: [],
      beats: ['relay'],
      refusal: undefined,
    })
  })

  it('closes on a message that is too large', async () => {
    const { socket, closed } = await (await startRelay({ bytes: 2000 })).phone('a')
    socket.send(new Uint8Array(2001))
    expect((await closed)[0]).toBe(1009)
  })

  it('caps its rooms and sockets, and lets an idle room go', async () => {
    const relay = await startRelay({ rooms: 1, socketsInRoom: 2, sockets: 3 })
    const seated = [await relay.phone('a'), await relay.phone('b')]
    for (const options of [{}, { key: OTHER_KEY }]) {
      const { heard, closed } = await relay.phone('c', options)
      await closed
      expect(heard.refusal).toBe('relay-full')
    }
    await expect.poll(() => relay.status()).toBe(503)
    for (const { socket, closed } of seated) await (socket.close(), closed)

    const start = Date.now()
    let later = 0
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => start + later)
    stops.push(() => clock.mockRestore())
    const refusalLater = async () => (
      (later += RELAY_LIMITS.idleMs + 1),
      (await relay.phone('d', { key: OTHER_KEY })).heard.refusal
    )
    await expect.poll(refusalLater).toBeUndefined()
  })

  it('drops a socket that gives no key', async () => {
    const socket = (await startRelay({ helloMs: 10 })).connect()
    expect((await once(socket, 'close'))[0]).toBe(1006)
  })

  it('is asked for by a flag, without which a name for it is a mistake', () => {
    expect([readOptions([]).table, readOptions(['--table']).table]).toEqual([false, true])
    expect(readOptions(['--table-host', 'club.example']).fault).toMatch(/needs --table/)
  })
})
