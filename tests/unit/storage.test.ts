import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it } from 'vitest'
import { listCopies } from '@/storage/catalogue'
import { markDeleted } from '@/storage/copies'
import { db } from '@/storage/database'
import { readDrafts, writeDraft } from '@/storage/drafts'
import { createGame, openGame, write } from '@/storage/ledgers'
import { BLUE, gameOf, RED } from '../support/table'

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

describe('storage', () => {
  it('stores the entry and the summary together', async () => {
    const { ledger } = await write('copy', await stored(), END_TURN, stamp('a'))
    expect((await stored()).state).toEqual(ledger.state)
    expect(await listCopies()).toMatchObject([
      { head: 'a', summary: { progress: { toPlay: RED } } },
    ])
  })

  it('decides again on the stored head when another writer was first', async () => {
    const stale = await stored()
    await Promise.all([
      write('copy', stale, CONVERT, stamp('a')),
      write('copy', stale, END_TURN, stamp('b')),
    ])
    expect(treasuries(await stored())).toEqual([23, 10])
    expect(await write('copy', stale, END_TURN, stamp('c'))).toMatchObject({
      stored: false,
      ledger: { head: 'b' },
    })
  })

  it('never stores one stamp twice', async () => {
    const before = await stored()
    await write('copy', before, CONVERT, stamp('a'))
    expect((await write('copy', before, CONVERT, stamp('a'))).stored).toBe(true)
    expect(treasuries(await stored())).toEqual([13, 10])
  })

  it('writes nothing to a game that a newer version has written since it was opened', async () => {
    const opened = await stored()
    await db.copies.update('copy', { format: 2 })
    await expect(write('copy', opened, CONVERT, stamp('a'))).rejects.toThrow('newer version')
    expect(await db.entries.count()).toBe(0)
  })

  it('spends a draft only together with its entry', async () => {
    await writeDraft('copy', 'order', [1])
    await write('copy', await stored(), act({ kind: 'end-turn', actor: RED }), stamp('a'), 'order')
    expect((await readDrafts('copy')).size).toBe(1)
    await write('copy', await stored(), CONVERT, stamp('b'), 'order')
    expect((await readDrafts('copy')).size).toBe(0)
  })

  it('keeps a deleted game whole', async () => {
    await write('copy', await stored(), CONVERT, stamp('a'))
    await markDeleted('copy', 9)
    await markDeleted('copy', undefined)
    expect((await listCopies())[0].deletedAt).toBeUndefined()
    expect(treasuries(await stored())).toEqual([13, 10])
  })

  it.each([
    ['missing', () => db.copies.clear()],
    ['newer', () => db.copies.update('copy', { format: 2 })],
    ['damaged', () => db.entries.update(['copy', 0], { entry: { id: 'a' } })],
    ['damaged', () => db.entries.delete(['copy', 0])],
  ])('says that a game is %s', async (status, spoil) => {
    await write('copy', await stored(), CONVERT, stamp('a'))
    await write('copy', await stored(), CONVERT, stamp('b'))
    await spoil()
    expect(await openGame('copy')).toEqual({ status })
  })

  it('lists nothing before there is a database, and leaves creating it to Dexie', async () => {
    await db.delete({ disableAutoOpen: false })
    expect(await listCopies()).toEqual([])
    expect(await indexedDB.databases()).toEqual([])
  })

  it('lists a game whose summary cannot be read', async () => {
    await db.copies.update('copy', { summary: 'nonsense' })
    expect(await listCopies()).toMatchObject([{ name: 'Saturday', summary: null }])
  })
})
