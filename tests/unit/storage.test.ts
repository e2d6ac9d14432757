import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it } from 'vitest'
import { FORMAT } from '@/core/ledger/format'
import { db, NewerData } from '@/storage/database'
import { purgeDeleted } from '@/storage/deleted-games'
import { readDrafts, writeDraft } from '@/storage/drafts'
import { listPlaythroughs } from '@/storage/list-playthroughs'
import { markDeleted } from '@/storage/playthroughs'
import { LostTrack, openGame } from '@/storage/read-ledger'
import { readSnapshot } from '@/storage/snapshots'
import { addPlaythrough, createGame, writeTap } from '@/storage/write-ledger'
import { BLUE, gameOf, RED, Table } from '../support/table'

const act = (action) => ({ kind: 'act', action, waive: [] })
const stamp = (id) => ({ id, device: 'd', at: 5 })
const END_TURN = act({ kind: 'end-turn', actor: BLUE })
const CONVERT = act({ kind: 'convert-resource', actor: BLUE, amount: 3 })
const treasuries = ({ state }) => state.players.map(({ treasury }) => treasury)
const stored = async () => (await openGame('copy')).ledger

beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()))
  await createGame(gameOf(), 'copy', 'Saturday', 1)
})

describe('a long game', () => {
  async function stored() {
    const table = new Table()
    for (let entry = 0; entry < 450; entry++) table.play('convert-resource', { amount: 1 })
    await addPlaythrough(table.ledger, { copyId: 'long', name: 'Long', createdAt: 1, updatedAt: 1 })
    return table
  }

  it('is read in batches, up to damage in a later one', async () => {
    const table = await stored()
    expect((await openGame('long')).ledger.state).toEqual(table.state)
    await db.entries.delete(['long', 400])
    const { ledger, damage } = await openGame('long')
    expect([ledger.entries.size, damage]).toEqual([400, { cause: 'missing', unread: 49 }])
  })

  it('has a snapshot that follows each write, and is ignored once it is stale or spoilt', async () => {
    const table = await stored()
    const stale = await db.snapshots.get('long')
    const { ledger } = await writeTap('long', table.ledger, {
      intent: { kind: 'undo', target: 'e449' },
      stamp: { id: 'u', device: 'd', at: 2 },
    })
    expect((await readSnapshot('long')).ledger.state).toEqual(ledger.state)
    const fresh = await db.snapshots.get('long')
    for (const row of [stale, { ...fresh, state: stale.state }]) {
      await db.snapshots.put(row)
      expect(await readSnapshot('long')).toBeUndefined()
    }
  })
})

describe('storage', () => {
  it('stores the entry and the summary together', async () => {
    const { ledger } = await writeTap('copy', await stored(), {
      intent: END_TURN,
      stamp: stamp('a'),
    })
    expect((await stored()).state).toEqual(ledger.state)
    expect(await listPlaythroughs()).toMatchObject([
      { head: 'a', summary: { progress: { toPlay: RED } } },
    ])
  })

  it('decides again on the stored head when another writer was first', async () => {
    const stale = await stored()
    await Promise.all([
      writeTap('copy', stale, { intent: CONVERT, stamp: stamp('a') }),
      writeTap('copy', stale, { intent: END_TURN, stamp: stamp('b') }),
    ])
    expect(treasuries(await stored())).toEqual([23, 10])
    expect(await writeTap('copy', stale, { intent: END_TURN, stamp: stamp('c') })).toMatchObject({
      notCounted: 'game-changed',
      ledger: { entries: { top: { id: 'b' } } },
    })
  })

  it('never stores one stamp twice', async () => {
    const before = await stored()
    await writeTap('copy', before, { intent: CONVERT, stamp: stamp('a') })
    expect(
      (await writeTap('copy', before, { intent: CONVERT, stamp: stamp('a') })).notCounted,
    ).toBeUndefined()
    expect(treasuries(await stored())).toEqual([13, 10])
  })

  it('writes nothing to a game that a newer version has written since it was opened', async () => {
    const opened = await stored()
    await db.copies.update('copy', { format: FORMAT + 1 })
    await expect(writeTap('copy', opened, { intent: CONVERT, stamp: stamp('a') })).rejects.toThrow(
      NewerData,
    )
    expect(await db.entries.count()).toBe(0)
  })

  it('spends a draft only together with its entry', async () => {
    await writeDraft('copy', 'order', [1])
    await writeTap('copy', await stored(), {
      intent: act({ kind: 'end-turn', actor: RED }),
      stamp: stamp('a'),
      spentDraft: 'order',
    })
    expect((await readDrafts('copy')).size).toBe(1)
    await writeTap('copy', await stored(), {
      intent: CONVERT,
      stamp: stamp('b'),
      spentDraft: 'order',
    })
    expect((await readDrafts('copy')).size).toBe(0)
  })

  it('keeps a deleted game whole', async () => {
    await writeTap('copy', await stored(), { intent: CONVERT, stamp: stamp('a') })
    await markDeleted('copy', 9)
    await markDeleted('copy', undefined)
    expect((await listPlaythroughs())[0].deletedAt).toBeUndefined()
    expect(treasuries(await stored())).toEqual([13, 10])
  })

  it.each([
    ['missing', () => db.copies.clear()],
    ['newer', () => db.copies.update('copy', { format: FORMAT + 1 })],
    ['damaged', () => db.games.update('game', { setup: 7 })],
  ])('says that a game is %s', async (status, spoil) => {
    await writeTap('copy', await stored(), { intent: CONVERT, stamp: stamp('a') })
    await writeTap('copy', await stored(), { intent: CONVERT, stamp: stamp('b') })
    await spoil()
    expect(await openGame('copy')).toMatchObject({ status })
  })

  it.each([
    [
      { cause: 'unreadable', unread: 2 },
      () => db.entries.update(['copy', 1], { entry: { id: 'b' } }),
    ],
    [{ cause: 'unreadable', unread: 2 }, () => db.entries.update(['copy', 1], { format: 'x' })],
    [{ cause: 'missing', unread: 1 }, () => db.entries.delete(['copy', 1])],
    [
      { cause: 'missing', unread: 0 },
      () =>
        db.entries.bulkDelete([
          ['copy', 1],
          ['copy', 2],
        ]),
    ],
  ])('opens a game up to its last good entry, with %j', async (damage, spoil) => {
    for (const id of 'abc')
      await writeTap('copy', await stored(), { intent: CONVERT, stamp: stamp(id) })
    await spoil()
    const opened = await openGame('copy')
    expect([opened.damage, treasuries(opened.ledger)]).toEqual([damage, [13, 10]])
    await expect(
      writeTap('copy', opened.ledger, { intent: CONVERT, stamp: stamp('d') }),
    ).rejects.toThrow(LostTrack)
  })

  it('erases a deleted game after thirty days and a week to spare, and leaves its other copy whole', async () => {
    const DAY = 86_400_000
    const { ledger } = await writeTap('copy', await stored(), {
      intent: CONVERT,
      stamp: stamp('a'),
    })
    await addPlaythrough(ledger, { copyId: 'twin', name: 'Twin', createdAt: 1, updatedAt: 1 })
    await markDeleted('copy', DAY)
    for (const day of [8, 15, 22, 29, 36]) await purgeDeleted(day * DAY)
    await purgeDeleted(38 * DAY - 1)
    expect(await db.entries.count()).toBe(2)
    await purgeDeleted(38 * DAY + 1)
    expect([(await openGame('copy')).status, await db.entries.count()]).toEqual(['missing', 1])
    expect(treasuries((await openGame('twin')).ledger)).toEqual([13, 10])
  })

  it('lists nothing before there is a database, and leaves creating it to Dexie', async () => {
    await db.delete({ disableAutoOpen: false })
    expect(await listPlaythroughs()).toEqual([])
    expect(await indexedDB.databases()).toEqual([])
  })

  it('lists a game whose summary cannot be read', async () => {
    await db.copies.update('copy', { summary: 'nonsense', updatedAt: null, head: 4 })
    expect(await listPlaythroughs()).toMatchObject([{ name: 'Saturday', summary: null }])
  })
})
