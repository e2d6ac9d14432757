import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { FORMAT } from '@/core/ledger/format'
import { entriesOf, replay } from '@/core/ledger/ledger'
import { EMPTY_BACKUP, readBackup, packBackup } from '@/formats/files/backup'
import { FILE_FAULTS, readFile } from '@/formats/files/envelope'
import { db, NewerData } from '@/storage/database'
import { exportAll, exportGame } from '@/storage/export'
import { listPlaythroughs } from '@/storage/list-playthroughs'
import { markDeleted } from '@/storage/playthroughs'
import { openGame } from '@/storage/read-ledger'
import { putSavedItem, readSavedItems } from '@/storage/saved-items'
import {
  asStored,
  converted,
  everything,
  imported,
  MEANS,
  savedOf,
  store,
  wipe,
} from '../support/backups'
import { playOut, randomGames } from '../support/random-play'
import { scenario, Table } from '../support/table'

const fileOf = (...tables) =>
  packBackup({
    ...EMPTY_BACKUP,
    games: tables.map((table) => savedOf(table, { deletedAt: table.deletedAt })),
  }).text
const deleted = (table) => Object.assign(table, { deletedAt: 5 })
const unsealed = (text) => text.replace(/"checksum":"\w+",/, '')
const restore = async (text) => (await imported(text)).games.map(({ outcome }) => outcome)

async function library() {
  const copies = await listPlaythroughs()
  const opened = await Promise.all(copies.map(({ copyId }) => openGame(copyId)))
  return opened
    .map(
      ({ playthrough, ledger }) =>
        `${playthrough.name} ${ledger.state.players[0].treasury}${playthrough.deletedAt ? ' deleted' : ''}`,
    )
    .sort()
}

beforeEach(wipe)

describe('import', () => {
  it.each([
    ['the same', [1, 2], 'skipped', ['here 13']],
    ['shorter', [1], 'skipped', ['here 13']],
    ['longer', [1, 2, 4], 'extended', ['File 17']],
    ['gone another way', [1, 8], 'beside', ['File again 19', 'here 13']],
  ])('of a game that is %s, and again', async (_, amounts, outcome, after) => {
    await store('here', converted(1, 2))
    const file = fileOf(converted(...amounts))
    expect([await restore(file), await library()]).toEqual([[outcome], after])
    expect([await restore(file), await library()]).toEqual([['skipped'], after])
  })

  it('compares with every copy, and restores a deleted one', async () => {
    await store('first', converted(1, 2))
    await store('second', converted(1, 8), { deletedAt: 5 })
    expect(await restore(fileOf(converted(1)))).toEqual(['skipped'])
    expect(await library()).toEqual(['first 13', 'second 19 deleted'])
    expect(await restore(fileOf(converted(1, 8)))).toEqual(['restored'])
    await markDeleted('second', 5)
    expect(await restore(fileOf(converted(1, 8, 1)))).toEqual(['extended'])
    expect(await library()).toEqual(['File 20', 'first 13'])
  })

  it('keeps apart two copies in one file, of which one is the start of the other', async () => {
    const file = fileOf(converted(1), converted(1, 2))
    await store('here', converted(1))
    expect([await restore(file), await restore(file)]).toEqual([
      ['skipped', 'beside'],
      ['skipped', 'skipped'],
    ])
  })

  it('never puts another game in the place of one with the same id', async () => {
    await store('here', converted(1))
    const file = fileOf(scenario().fund('p1', 70))
    expect([await restore(file), await restore(file)]).toEqual([['added'], ['skipped']])
    expect(await library()).toEqual(['File 70', 'here 11'])
    expect(await restore(await everything())).toEqual(['skipped', 'skipped'])
  })

  it('keeps an army that was edited here beside the one in the file, once', async () => {
    const army = (cost) => ({
      id: 'a',
      updatedAt: 1,
      item: { name: 'Host', units: [{ name: 'Imp', cost }] },
    })
    await putSavedItem('armies', army(5))
    const file = await everything()
    await putSavedItem('armies', army(6))
    await restore(file)
    await restore(file)
    expect(
      (await readSavedItems('armies')).rows.map(({ item }) => item.units[0].cost).sort(),
    ).toEqual([5, 6])
  })

  it('lets no deleted copy take over a game in play, and gives it its 30 days again', async () => {
    await store('here', converted(1))
    expect(await restore(fileOf(deleted(converted(1, 2))))).toEqual(['added-deleted'])
    expect(await restore(fileOf(deleted(converted(1, 2)), converted(1, 8)))).toEqual([
      'extended',
      'skipped',
    ])
    expect(await library()).toEqual(['File 19', 'File again 13 deleted'])
    expect((await listPlaythroughs()).flatMap(({ deletedAt }) => deletedAt ?? [])).toEqual([
      MEANS.now,
    ])
  })

  it('is refused, as are other changes, where a newer version has played on in the game', async () => {
    await store('here', converted(1))
    await db.copies.update('here', { format: FORMAT + 1 })
    await expect(restore(fileOf(converted(1, 2)))).rejects.toThrow(NewerData)
    await expect(markDeleted('here', 5)).rejects.toThrow(NewerData)
  })

  it('is all or nothing', async () => {
    await store('here', converted(1))
    const before = await everything()
    vi.spyOn(db.salvage, 'bulkAdd').mockRejectedValueOnce(new Error('Full'))
    await expect(restore(fileOf(converted(1, 2), converted(3)))).rejects.toThrow('Full')
    expect(await everything()).toBe(before)
  })
})

describe('export', () => {
  it('gives what import takes back whole, for any game', async () => {
    const tables = fc.sample(randomGames, { seed: 12, numRuns: 12 }).map((game) => playOut(game))
    for (const [index, table] of tables.entries()) {
      table.correct({ kind: 'strike', step: table.steps[1].id })
      await store(`g${index}`, {
        ledger: { ...table.ledger, game: { ...table.ledger.game, id: `g${index}` } },
      })
    }
    const file = await everything()
    await wipe()
    await restore(file)
    for (const { copyId, name } of await listPlaythroughs()) {
      const { ledger } = await openGame(copyId)
      const table = tables[Number(name.slice(1))]
      expect([ledger.state, entriesOf(ledger)]).toEqual([table.state, table.entries])
    }
    expect(await db.copies.count()).toBe(12)
  })

  it('stays fit to import whichever row is spoilt, and keeps entries that have lost their copy', async () => {
    await store('lost', converted(1, 2))
    await db.copies.delete('lost')
    await db.salvage.add({ raw: 7 })
    await db.armies.add({ id: 7, format: 1, item: { name: 'Host', units: [] } })
    const { salvage } = readBackup(Buffer.from(await everything())).contents
    expect(salvage.map(({ name }) => name)).toEqual(['salvage', 'entries', 'armies'])
    expect(JSON.parse(salvage[1].raw)).toMatchObject({
      games: [{ format: FORMAT }],
      entries: [{}, {}],
    })
  })

  it('keeps a name that has a replacement character', async () => {
    await store('J\uFFFDrg', converted(1))
    expect(readBackup(Buffer.from(await everything())).contents.games[0].name).toBe('J\uFFFDrg')
  })

  it('carries what cannot be read through a wipe, and a whole file repairs nothing in place', async () => {
    await store('hurt', converted(1, 2, 4))
    await store('lost', { ledger: replay({ ...new Table().ledger.game, id: 'other' }, []) })
    await db.entries.update(['hurt', 1], { entry: { id: 'e1', clue: 'spoilt', big: 1n } })
    await db.games.update('other', { rules: 'gone' })
    await db.armies.add({ id: 'odd', format: 1, item: 'no army' })
    expect((await exportGame('lost', asStored)).salvage).toHaveLength(1)
    const file = await everything()
    expect(await restore(fileOf(converted(1, 2, 4)))).toEqual(['beside'])

    await wipe()
    await restore(file)
    await restore(file)
    const again = await exportAll(asStored)
    expect(await library()).toEqual(['hurt 11'])
    expect(again.salvage.map(({ raw }) => /spoilt|gone|no army/.exec(raw)[0])).toEqual([
      'spoilt',
      'gone',
      'no army',
    ])
  })
})

describe('a backup file', () => {
  const table = converted(1, 2).play('capture', { place: 'p2-capital' }).endTurns(2)
  const text = fileOf(table)
  const pretty = JSON.stringify(JSON.parse(text), null, 2)

  it.each([
    ['a BOM and CRLF', Buffer.from(`\uFEFF${pretty.replaceAll('\n', '\r\n')}\r\n`)],
    ['UTF-16', Buffer.from(`\uFEFF${pretty}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('opens when it is saved again with %s', (_, bytes) => {
    expect(readBackup(bytes).contents.games[0].entries).toEqual(table.entries)
  })

  it.each([
    ['cut-off', text.slice(0, 5000)],
    ['not-ours', 'Duke - 90'],
    ['newer', text.replace(`"format":${FORMAT}`, `"format":${FORMAT + 1}`)],
    ['wrong-shape', text.replace('"amount":2', '"amount":"two"')],
    ['forbidden-key', text.replace('"setup":{', '"setup":{"__proto__":{},')],
    ['wrong-shape', unsealed(text).replace('"maxDamage":20', '"maxDamage":99999999999')],
    ['altered', text.replace('"amount":2', '"amount":3')],
    ['altered', text.replace('"amount":2', '"amount":3').replace('"checksum"', '"check9sum"')],
    ['broken-chain', unsealed(text).replace('"parent":"e1"', '"parent":"e0"')],
    ['broken-chain', unsealed(text).replace('"head":"e4"', '"head":"e5"')],
  ])('is refused as %s', (code, bad) => {
    expect(readBackup(Buffer.from(bad)).fault.code).toBe(code)
  })

  it('is refused unread when it is over 200 MB', async () => {
    expect(await readFile({ size: 200_000_001 }, readBackup)).toEqual({
      fault: { code: 'too-large' },
    })
  })

  it('that is mutated is read whole or refused', () => {
    const bytes = Buffer.from(text)
    const edit = fc.tuple(
      fc.noBias(fc.nat(bytes.length)),
      fc.constantFrom(0, 1, 1, 7, 300),
      fc.constantFrom('', '0', '9', '-', '"', ',', '}', 'null', 'x'),
    )
    const whole = readBackup(bytes).contents
    const seen = new Set()
    const check = (edits) => {
      const mutated = edits.reduce(
        (last, [at, cut, put]) =>
          Buffer.concat([last.subarray(0, at), Buffer.from(put), last.subarray(at + cut)]),
        bytes,
      )
      const { contents, fault } = readBackup(mutated)
      seen.add(fault?.code ?? 'read')
      if (fault) return void expect(FILE_FAULTS).toContain(fault.code)
      expect(contents).toEqual(whole)
    }
    fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), check), {
      seed: 30,
      numRuns: 2500,
    })
    expect([...seen]).toEqual(expect.arrayContaining(['read', 'damaged', 'wrong-shape', 'altered']))
  })
})
