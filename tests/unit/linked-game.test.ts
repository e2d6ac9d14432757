import 'fake-indexeddb/auto'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import * as Y from 'yjs'
import { entriesOf, headOf, lengthOf } from '@/core/ledger/ledger'
import { turnNameOf } from '@/core/ledger/tap'
import { linkedTableIdOf } from '@/formats/files/backed-up-table'
import { packBackup, readBackup } from '@/formats/files/backup'
import { LinkedGame } from '@/link/linked-game'
import { applyMerge, planMerge } from '@/link/merge-forks'
import { Pipe } from '@/link/mesh/pipe'
import { openTable } from '@/link/store-table'
import { change, db } from '@/storage/database'
import { exportGame } from '@/storage/export'
import { importBackup } from '@/storage/import'
import { linkRowsOf, startLink } from '@/storage/link-rows'
import { LinkChanged, openGame } from '@/storage/read-ledger'
import { addPlaythrough, writeTap } from '@/storage/write-ledger'
import { append } from '../../bin/protocol/table-updates.js'
import { BLUE, RED, Table } from '../support/table'

class MemoryPipe extends Pipe {
  patienceMs = Infinity
  send(frame) {
    if (!this.isClosed) setTimeout(() => this.other.receive(frame))
  }
  release() {}
}

let ids = 0
const newId = () => `id${++ids}`
const games = []
const start = new Table().fund(BLUE, 20)
const fund = (player, value) => ({
  kind: 'set-number',
  target: { number: 'treasury', player },
  value,
})
const facts = (copyId) => ({ copyId, name: copyId, createdAt: 1, updatedAt: 1 })
const stored = async (copyId) => (await openGame(copyId)).ledger
const cash = async (copyId) => (await stored(copyId)).state.players.map(({ treasury }) => treasury)

function opened(copyId, device = copyId) {
  const game = new LinkedGame(copyId, {
    device,
    newId,
    now: () => 1,
    onView: (view) => (game.shown = view),
    onLeaving: (taps) => (game.uncounted = taps),
    onEnd: (cause) => (game.ending = cause),
  })
  games.push(game)
  return game
}

/** Each phone's playthrough has the phone's name. They share a database, and nothing in it. */
async function table(...names) {
  for (const name of names) await addPlaythrough(start.ledger, facts(name))
  await openTable(names[0], 'table')
  const first = opened(names[0])
  await first.sitDown()
  const rows = (await linkRowsOf(names[0]).toArray()).map(({ texts, update }) => ({
    texts,
    update,
  }))
  for (const name of names.slice(1)) await change(() => startLink(name, 'table', rows))
  const others = names.slice(1).map((name) => opened(name))
  for (const game of others) await game.sitDown()
  return [first, ...others]
}

function connect(a, b) {
  const [near, far] = [new MemoryPipe(), new MemoryPipe()]
  Object.assign(near, { other: far })
  Object.assign(far, { other: near })
  a?.network.attach(b.ports.device, near)
  b.network.attach(a?.ports.device ?? 'stranger', far)
  return near
}

function tapOn(ledger, action, device) {
  const stamp = { id: newId(), device, at: 1 }
  return {
    stamp,
    intent: { kind: 'act', action, waive: [] },
    madeIn: turnNameOf(ledger.state),
    madeOn: headOf(ledger),
  }
}
const record = async (game, action) =>
  game.write(tapOn(await stored(game.copyId), action, game.ports.device))

beforeEach(async () => {
  await Promise.all(db.tables.map((each) => each.clear()))
  vi.stubGlobal('navigator', { onLine: false })
  // Node has no WebRTC, so every spare fails with a warning.
  vi.spyOn(console, 'warn').mockImplementation(() => undefined)
})
afterEach(async () => {
  for (const game of games.splice(0)) await game.unlink().catch(() => undefined)
  vi.restoreAllMocks()
})

describe('a linked game in storage', () => {
  it('rewrites the end of the lighter phone’s entries, and gives its author the card', async () => {
    const [a, b] = await table('a', 'b')
    for (const action of [fund(BLUE, 1), fund(BLUE, 2), fund(BLUE, 3)]) await record(a, action)
    for (const action of [fund(BLUE, 9), fund(RED, 7)]) await record(b, action)
    connect(a, b)
    await expect
      .poll(async () => [await cash('a'), await cash('b')])
      .toEqual([
        [3, 7],
        [3, 7],
      ])
    expect((await openGame('b')).damage).toBeUndefined()
    expect(entriesOf(await stored('b'))).toEqual(entriesOf(await stored('a')))
    expect([a.shown.cards, b.shown.cards]).toMatchObject([[], [{ aside: 'same-thing' }]])
    await b.dismiss([b.shown.cards[0].tap.stamp.id])
    expect(b.shown.cards).toEqual([])
  })

  it('reaches a phone through a third', async () => {
    const [a, b, c] = await table('a', 'b', 'c')
    for (const end of [a, c]) connect(end, b)
    await expect
      .poll(() => a.shown.phones.map(({ state }) => state))
      .toEqual(['linked', 'linked', 'linked'])
    await record(a, fund(RED, 5))
    await expect.poll(() => cash('c')).toEqual([20, 5])
  })

  it('sends nothing that failed to be stored, and stores a tap once however often it is tried', async () => {
    const [a, b] = await table('a', 'b')
    connect(a, b)
    await expect.poll(() => [a, b].map(({ shown }) => shown.phones.length)).toEqual([2, 2])
    const tap = tapOn(await stored('a'), fund(RED, 5), 'a')
    const sent = vi.spyOn(a.network.exchange, 'send')
    vi.spyOn(db.entries, 'bulkAdd').mockRejectedValueOnce(new Error('Full'))
    await expect(a.write(tap)).rejects.toThrow('Full')
    expect([sent.mock.calls, lengthOf(await stored('a'))]).toEqual([[], 1])
    for (const tab of [a, a, opened('a')]) await tab.write(tap)
    await expect
      .poll(async () => [lengthOf(await stored('a')), lengthOf(await stored('b'))])
      .toEqual([2, 2])
  })

  it('is never written as a game on one phone', async () => {
    await table('a')
    await expect(
      writeTap('a', start.ledger, tapOn(start.ledger, fund(RED, 5), 'a')),
    ).rejects.toThrow(LinkChanged)
  })

  const updateOf = (value) => append(new Y.Doc(), [JSON.stringify(value)])
  const root = {
    kind: 'root',
    id: 'other',
    format: 2,
    name: '',
    createdAt: 0,
    game: start.ledger.game,
    entries: [],
  }
  it.each([
    ['malformed', [Uint8Array.of(7, 7, 7)]],
    ['malformed', [updateOf('milk')]],
    ['malformed', ['{"kind":"beat"}']],
    ['other-game', [updateOf(root)]],
    ['too-frequent', Array(700).fill('{"kind":"beat","device":"stranger","vector":[],"hears":[]}')],
  ])('refuses what is %s, tells both ends, and changes nothing', async (reason, frames) => {
    const [a] = await table('a')
    const before = await linkRowsOf('a').count()
    const pipe = connect(undefined, a)
    const heard = []
    pipe.listen({ onFrame: (frame) => heard.push(frame), onClose: () => undefined })
    for (const frame of frames) pipe.send(frame)
    await expect.poll(() => heard).toContain(JSON.stringify({ kind: 'refusal', reason }))
    expect([a.shown.refusal, await linkRowsOf('a').count()]).toEqual([reason, before])
  })

  it('keeps and passes on a newer version’s record, and then writes no more', async () => {
    const [a, b] = await table('a', 'b')
    await a.take(updateOf({ id: 'new', format: 3, kind: 'taps' }))
    connect(a, b)
    await expect.poll(() => [a, b].map(({ shown }) => shown.needsUpdate)).toEqual([true, true])
    await expect(record(b, fund(RED, 5))).rejects.toThrow('newer version')
  })

  it('hands over a tap that could not be merged before it unlinks', async () => {
    const [a, b] = await table('a', 'b')
    for (const [game, value] of [
      [a, 1],
      [a, 2],
      [b, 9],
    ])
      await record(game, fund(BLUE, value))
    await a.take(updateOf({ id: 'new', format: 3, kind: 'taps' }))
    await b.take(await a.replica.updateFor(b.replica.held.vector))
    await b.unlink()
    expect([await cash('b'), b.uncounted]).toMatchObject([
      [2, 10],
      [{ intent: { action: { value: 9 } } }],
    ])
  })

  it('does not store a carried tap again once it is unlinked', async () => {
    const [a, b] = await table('a', 'b')
    for (const value of [1, 2]) await record(a, fund(BLUE, value))
    const tap = tapOn(await stored('b'), fund(RED, 7), 'b')
    await b.write(tap)
    await b.take(await a.replica.updateFor(b.replica.held.vector))
    await b.unlink()
    expect(lengthOf((await writeTap('b', await stored('b'), tap)).ledger)).toBe(4)
  })

  it.each([{ texts: ['{'] }, { update: Uint8Array.of(9, 9) }])(
    'keeps every entry, and unlinks, if a row is damaged',
    async (damage) => {
      const [a] = await table('a')
      for (const value of [1, 2, 3]) await record(a, fund(BLUE, value))
      await db.linkRows.update(['a', 2], damage)
      const reloaded = opened('a')
      await expect.poll(() => reloaded.ending).toBe('damaged')
      const { playthrough, ledger } = await openGame('a')
      expect([playthrough.link, lengthOf(ledger), await db.salvage.count()]).toEqual([
        undefined,
        4,
        1,
      ])
    },
  )

  it('is kept whole, and no longer linked, by a phone that is removed', async () => {
    const [a, b] = await table('a', 'b')
    connect(a, b)
    await b.seat(RED, 'b')
    await record(b, fund(RED, 5))
    await expect.poll(() => cash('a')).toEqual([20, 5])
    await a.remove('b')
    await expect.poll(() => b.ending).toBe('removed')
    expect([
      (await openGame('b')).playthrough.link,
      await linkRowsOf('b').count(),
      await cash('b'),
    ]).toEqual([undefined, 0, [20, 5]])
    expect(a.shown.phones).toMatchObject([{ device: 'a', seats: [] }])
  })

  it('comes back from a backup with its cards, and catches up', async () => {
    const [a, b] = await table('a', 'b')
    for (const [game, value] of [
      [a, 1],
      [a, 2],
      [b, 9],
    ])
      await record(game, fund(BLUE, value))
    const pipe = connect(a, b)
    await expect.poll(() => b.shown.cards.length).toBe(1)
    pipe.close()
    const { text } = packBackup(await exportGame('b', (_, ledger) => ledger))
    await record(a, fund(RED, 4))
    const update = await a.replica.updateFor([])
    await Promise.all(db.tables.map((each) => each.clear()))
    const { contents } = readBackup(new TextEncoder().encode(text))
    await importBackup(contents, {
      now: 1,
      newId: () => 'restored',
      rename: String,
      linkedTableIdOf: (saved) => linkedTableIdOf(saved, 'b'),
    })
    const restored = opened('restored', 'b')
    await restored.take(update)
    expect([restored.shown.cards.length, await cash('restored')]).toEqual([1, [2, 4]])
    const [saved] = contents.games
    expect([
      linkedTableIdOf({ ...saved, entries: saved.entries.slice(0, -1) }, 'b'),
      linkedTableIdOf(saved, 'another'),
    ]).toEqual([undefined, undefined])
  })
})

describe('merging a copy', () => {
  const ports = (game) => ({ device: 'a', newId, now: () => 1, open: async () => game })
  async function fork(copyId, ...actions) {
    await addPlaythrough(start.ledger, facts(copyId))
    for (const action of actions)
      await writeTap(copyId, await stored(copyId), tapOn(await stored(copyId), action, copyId))
  }
  const listed = async () =>
    (await db.copies.toArray()).map(({ copyId, name, deletedAt }) => [copyId, name, !!deletedAt])

  it('goes on in the longer one under the player’s name, and keeps the other among the deleted', async () => {
    await fork('mine', fund(RED, 7))
    await fork('theirs', fund(BLUE, 1), fund(BLUE, 2))
    expect(await applyMerge(await planMerge('mine', 'theirs', ports()), ports())).toBe(true)
    expect([await cash('theirs'), lengthOf(await stored('mine'))]).toEqual([[2, 7], 2])
    expect(await listed()).toEqual([
      ['mine', 'theirs', true],
      ['theirs', 'mine', false],
    ])
  })

  it('stores nothing if a copy has moved on since the preview', async () => {
    await fork('mine', fund(RED, 7))
    await fork('theirs', fund(BLUE, 1))
    const plan = await planMerge('mine', 'theirs', ports())
    await fork('theirs', fund(BLUE, 2))
    expect([await applyMerge(plan, ports()), await listed()]).toEqual([
      false,
      [
        ['mine', 'mine', false],
        ['theirs', 'theirs', false],
      ],
    ])
  })

  it('into a linked game reaches the other phones', async () => {
    const [a, b] = await table('a', 'b')
    connect(a, b)
    await fork('file', fund(RED, 7), fund(RED, 8))
    await applyMerge(await planMerge('file', 'a', ports(a)), ports(a))
    await expect.poll(() => cash('b')).toEqual([20, 8])
  })
})
