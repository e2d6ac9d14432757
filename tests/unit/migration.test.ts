import 'fake-indexeddb/auto'
import { describe, expect, it, vi } from 'vitest'
import { readBackup, packBackup } from '@/formats/files/backup'
import { db } from '@/storage/database'
import { exportAll } from '@/storage/export'
import { listPlaythroughs } from '@/storage/list-playthroughs'
import { openGame } from '@/storage/read-ledger'
import { writeTap } from '@/storage/write-ledger'
import {
  expectedOf,
  FIXTURE_RULESETS,
  FORMAT_2_SOURCES,
  format2File,
  loadBackup,
  loadDump,
  standings,
} from '../support/format-fixtures'

// The app as it would be with one more format, whose changes show.
vi.mock('@/core/ledger/format', async (real) => ({ FORMAT: (await real()).FORMAT + 1 }))
vi.mock('@/formats/migrations/steps', async (real) => {
  const { MIGRATIONS } = await real()
  const marked = (item) => ({ ...item, name: `${item.name}!` })
  const entry = (old) => ({ ...old, device: `${old.device}!` })
  return {
    MIGRATIONS: [...MIGRATIONS, { entry, armies: marked, scenarios: marked, houseRules: marked }],
  }
})

describe('a later format', () => {
  it.each(
    FIXTURE_RULESETS.flatMap((ruleset) => [
      [ruleset, loadBackup],
      [ruleset, loadDump],
    ]),
  )('opens %s through its migration', async (ruleset, load) => {
    await load(ruleset)
    const { games, kept } = expectedOf(ruleset)
    expect(await standings()).toEqual({ games, kept: kept.map((name) => `${name}!`) })
  })

  it.each(Object.entries(FORMAT_2_SOURCES))(
    'opens every game of a format 2 %s',
    async (_, load) => {
      await load()
      expect((await standings()).games).toEqual(JSON.parse(format2File('expected')).games)
    },
  )

  it('plays on in an old game, rewrites none of it, and migrates each entry once', async () => {
    await loadDump('block-campaign')
    const { copyId } = (await listPlaythroughs()).find(
      ({ summary }) => summary.progress.kind !== 'finished',
    )
    const before = await db.entries.toArray()
    const { ledger } = await openGame(copyId)
    await writeTap(copyId, ledger, {
      intent: { kind: 'undo', target: ledger.done.top.entry.id },
      stamp: { id: 'new', device: 'new', at: 0 },
    })
    expect(await db.entries.filter(({ entry }) => entry.id !== 'new').toArray()).toEqual(before)

    const { contents } = readBackup(
      Buffer.from(packBackup(await exportAll((_, stored) => stored)).text),
    )
    const devices = contents.games.flatMap(({ entries }) => entries.map(({ device }) => device))
    expect(new Set(devices)).toEqual(new Set(['d!', 'new']))
  })
})
