import 'fake-indexeddb/auto'
import { spawnSync } from 'node:child_process'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { settingsOf } from '@/core/house-rules/settings'
import { FORMAT } from '@/core/ledger/format'

import { standardOf } from '@/core/rulesets/catalogue'
import { readDataCode } from '@/formats/files/data-code'
import { readHouseRules } from '@/formats/files/house-rules-file'
import { linkedTableIdOf } from '@/formats/files/backed-up-table'
import { readBackup } from '@/formats/files/backup'
import { FORMAT_2 } from '@/formats/format-2/schemas'
import { MIGRATIONS } from '@/formats/migrations/steps'
import { Replica } from '@/link/replica'
import { listPlaythroughs } from '@/storage/list-playthroughs'
import codes from '../fixtures/format-1/codes.json'
import {
  club,
  expectedOf,
  FIXTURE_RULESETS,
  FORMAT_2_SOURCES,
  format2File,
  loadBackup,
  loadDump,
  standings,
} from '../support/format-fixtures'

describe.each(FIXTURE_RULESETS)('what format 1 stored of %s', (ruleset) => {
  it.each([
    ['a backup', loadBackup],
    ['a database', loadDump],
  ])('opens whole from %s', async (_, load) => {
    await load(ruleset)
    expect(await standings()).toEqual(expectedOf(ruleset))
  })
})

describe('what format 2 stored', () => {
  const fixture = (name) => JSON.parse(format2File(name))
  const backup = fixture('backup')

  it.each(Object.entries(FORMAT_2_SOURCES))('opens whole from a %s', async (_, load) => {
    await load()
    expect({ ...(await standings()), ...(await club()) }).toEqual(fixture('expected'))
  })

  it('is still linked, with its seat and its records', async () => {
    await FORMAT_2_SOURCES.database()
    const { copyId, head, link } = (await listPlaythroughs()).find((each) => each.link)
    const ignore = () => undefined
    const { ledger, roster, hasNewer } = await new Replica(
      copyId,
      Date.now,
      ignore,
      ignore,
    ).change()
    const device = fixture('phone').localStorage['adjutant.device']
    expect([ledger.entries.top.id, hasNewer]).toEqual([head, false])
    expect(roster.phones).toMatchObject([{ device, seats: ['p1'] }])

    const saved = readBackup(format2File('backup')).contents.games.find(({ records }) => records)
    expect(linkedTableIdOf(saved, device)).toBe(link.table)
  })

  it.each(fixture('data-codes'))(
    'reads the code of a $contents.kind',
    async ({ text, contents }) => {
      expect(await readDataCode(text)).toEqual(contents)
    },
  )

  it('reads its file of house rules', () => {
    expect(readHouseRules(format2File('house-rules'))).toEqual({
      contents: backup.houseRules[0].item,
    })
  })

  it('has a fixture of every kind of thing that its frozen schemas allow', () => {
    expect(v.safeParse(FORMAT_2.backupFile, backup).issues).toBeUndefined()
    const entries = backup.games.flatMap((game) => game.entries)
    const steps = entries.flatMap(({ step }) => step ?? [])
    const { action, effects } = FORMAT_2.entry.options[0].entries.step.entries
    const lists = [
      [FORMAT_2.entry, entries],
      [action, steps.map((step) => step.action)],
      [effects.item, steps.flatMap((step) => step.effects)],
      [FORMAT_2.event.entries.changes.item, backup.events.flatMap(({ item }) => item.changes)],
      [
        FORMAT_2.linkRecord,
        backup.games.flatMap(({ records = [] }) => records.map((text) => JSON.parse(text))),
      ],
      [FORMAT_2.dataCode, fixture('data-codes').map(({ contents }) => contents)],
    ]
    for (const [{ options }, things] of lists)
      expect(new Set(things.map(({ kind }) => kind))).toEqual(
        new Set(options.flatMap(({ entries: { kind } }) => kind.options ?? kind.literal)),
      )
  })
})

describe('the format', () => {
  it('has a migration from each one before it', () => {
    expect(MIGRATIONS).toHaveLength(FORMAT - 1)
  })

  it('still has every setting that format 1 could store', async () => {
    for (const [ruleset, ids] of Object.entries(codes.settings)) {
      const { rules, setup } = await standardOf(ruleset)
      expect(settingsOf(rules, setup).map(({ id }) => id)).toEqual(expect.arrayContaining(ids))
    }
  })

  it('is read by inspect', () => {
    const env = { ...process.env, INIT_CWD: process.cwd() }
    const { stdout } = spawnSync(
      'node',
      ['scripts/inspect.js', 'tests/fixtures/format-1/victory.backup.json'],
      { env },
    )
    const games = expectedOf('victory').games.map(({ name, entries }) => ({
      name,
      entries,
      standing: expect.stringMatching(/Turn|won|Drawn|Ended/),
    }))
    expect(JSON.parse(stdout)).toMatchObject({ kind: 'backup', games })
  })
})
