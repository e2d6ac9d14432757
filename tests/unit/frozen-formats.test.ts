import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { beforeAll, describe, expect, it } from 'vitest'
import { EventSchema } from '@/core/events/event'
import { accepts } from '@/core/house-rules/setting'
import { settingsOf, withChanges } from '@/core/house-rules/settings'
import { EntrySchema } from '@/core/ledger/entry'
import { FORMAT } from '@/core/ledger/format'
import { GameSchema } from '@/core/ledger/game'
import { TableRecordSchema } from '@/core/merging/record'
import { SAVED_SCHEMAS } from '@/core/model/saved-items'
import { RULE_IDS } from '@/core/model/vocabulary'
import { standardOf } from '@/core/rulesets/catalogue'
import { readBackup } from '@/formats/files/backup'
import { DataCodeSchema } from '@/formats/files/data-code'
import { readHouseRules } from '@/formats/files/house-rules-file'
import { FORMAT_1 } from '@/formats/format-1/schemas'
import { FORMAT_2 } from '@/formats/format-2/schemas'
import { migrated } from '@/formats/migrations/migrate'
import { PendingTapSchema } from '@/sync/pending-tap'
import { hasText, loadAllMessages } from '@/text/i18n'
import backup from '../fixtures/format-1/victory.backup.json'

import { digestOf, samplesOf } from '../support/schema-samples'

const LIVE = {
  game: GameSchema,
  entry: EntrySchema,
  tap: PendingTapSchema,
  ...SAVED_SCHEMAS,
  event: EventSchema,
  linkRecord: TableRecordSchema,
  dataCode: DataCodeSchema,
}

/** The digests are those of the released schemas. Never change them: put the schema back. */
const RELEASED = [
  {
    format: 1,
    schemas: FORMAT_1,
    digests: {
      game: '31d471b8754da165',
      entry: '8af0e1ec115334a4',
      tap: '0afc2de423b39e3f',
      armies: '4b8a393e9a7934c6',
      scenarios: '7e96d640d6fca8eb',
      houseRules: '084bf8d9da1b7f9b',
      setupDraft: '70cefb878ac7b611',
    },
  },
  {
    format: 2,
    schemas: FORMAT_2,
    digests: {
      game: '4636fc760c5f363c',
      entry: '0ad067dd19930723',
      tap: 'a2e71a7b1c2992a2',
      armies: '4b8a393e9a7934c6',
      scenarios: '8c3d6978b18233c3',
      houseRules: '6d610bd2c55806b9',
      missions: 'adc167371a4d1d7c',
      people: 'f06d1b8c23361ac7',
      event: 'd59403121e42aa99',
      linkRecord: '83c58520b29c870c',
      dataCode: '8cfe2fc42fd1b4db',
      setupDraft: '248cbff92699f3a5',
      backupFile: 'c5c5f3ac69d3ae23',
      houseRulesFile: 'fbc3c5c403e1007f',
    },
  },
]

const fixture = (format, name) =>
  JSON.parse(readFileSync(`tests/fixtures/format-${format}/${name}.json`, 'utf8'))

/** The path to a value that parsing has dropped or changed, as it does to a key that was renamed. */
function lostPath(given, parsed) {
  if (typeof given !== 'object' || given === null) return given === parsed ? undefined : []
  for (const key of Object.keys(given)) {
    const path = lostPath(given[key], parsed?.[key])
    if (path) return [key, ...path]
  }
}

function faultOnReading(kind, sample, format) {
  const current = migrated(kind, sample, format)
  const { issues, output } = v.safeParse(LIVE[kind], current, { abortEarly: true })
  if (issues) return `${v.getDotPath(issues[0])}: ${issues[0].message}`
  const lost = lostPath(current, output)
  return lost && `${lost.join('.')} is lost`
}

describe.each(RELEASED)("format $format's schemas", ({ format, schemas, digests }) => {
  // A search and replace would rename a code here along with the live one.
  it.each(Object.entries(digests))('are as they were released, for %s', (kind, digest) => {
    expect(digestOf(schemas[kind])).toBe(digest)
  })

  // If this fails, players' games would not open. Undo the change, or add a migration for it.
  it.each(Object.keys(LIVE).filter((kind) => kind in schemas))(
    'allow no code, key or size of %s that today refuses',
    (kind) => {
      const faults = samplesOf(schemas[kind]).map((sample) => faultOnReading(kind, sample, format))
      expect([...new Set(faults.filter(Boolean))]).toEqual([])
    },
  )

  it('name only cards and default names that there still are', async () => {
    await loadAllMessages()
    const { rules, names } = fixture(format, 'codes')
    expect(RULE_IDS).toEqual(expect.arrayContaining(rules))
    expect(names.filter((code) => !hasText(`names.${code}`))).toEqual([])
  })
})

// A released version, in another tab or on a linked phone, could not read what it has never heard of.
describe.each(RELEASED.filter(({ format }) => format === FORMAT))(
  'while the format is $format',
  ({ digests }) => {
    it.each(Object.keys(LIVE))('no new shape of %s is stored', (kind) => {
      expect(digestOf(LIVE[kind])).toBe(digests[kind])
    })
  },
)

const STORED_IDS = RELEASED.flatMap(({ format }) =>
  Object.entries(fixture(format, 'rulesets')).map((ruleset) => [format, ...ruleset]),
)

describe.each(STORED_IDS)('the ids that format %i stored of %s', (_, id, released) => {
  beforeAll(loadAllMessages)

  it('are still those of its players, places, units and objectives', async () => {
    const { rules, setup } = await standardOf(id)
    const today = { ...setup, units: rules.production?.units, objectives: rules.objectives }
    for (const list of ['players', 'places', 'units', 'objectives'])
      expect((today[list] ?? []).map((each) => each.id)).toEqual(
        expect.arrayContaining(released[list]),
      )
    const keys = [
      ...released.units.map((unit) => `units.${unit}`),
      ...released.objectives.map((objective) => `objectives.${objective}.title`),
    ]
    expect(keys.filter((key) => !hasText(key))).toEqual([])
  })

  // A set of house rules lists only its differences, so it relies on the standard values too.
  it('still name settings with the same standard value, every choice and the whole range', async () => {
    const standard = await standardOf(id)
    const { setup } = standard
    for (const { id: setting, needs, standard: value, values } of released.settings) {
      const { rules } = withChanges(standard.rules, setup, needs ? [needs] : [])
      const today = settingsOf(rules, setup).find((each) => each.id === setting)
      expect({ setting, value: today?.read(rules) }).toEqual({ setting, value })
      const changes = values.map((each) => ({ setting, value: each }))
      expect(changes.filter((change) => !accepts(today.input, change.value))).toEqual([])
    }
  })
})

describe('what says that it is format 1', () => {
  const [saved] = backup.games
  const [first] = saved.entries
  const bytesOf = (file) => Buffer.from(JSON.stringify({ ...file, checksum: undefined }))

  it('is not read with what only a later format has', () => {
    const action = {
      kind: 'raid',
      actor: 'p1',
      place: 'port',
      strikes: [{ kind: 'entered', building: 'factory', damage: 0 }],
    }
    const entry = { ...first, step: { ...first.step, action } }
    expect(v.is(EntrySchema, migrated('entry', entry, 2))).toBe(true)
    expect(migrated('entry', entry, 1)).toBeUndefined()

    const games = [{ ...saved, head: entry.id, entries: [entry] }]
    expect(readBackup(bytesOf({ ...backup, games })).fault).toEqual({
      code: 'wrong-shape',
      about: 'games.0.entries.0.step.action.strikes.0.damage',
    })
  })

  it('opens as a file of house rules, or is refused with the place of the fault', () => {
    const rules = backup.houseRules[0].item
    const file = { app: 'adjutant', format: 1, kind: 'house-rules', ...rules }
    expect(readHouseRules(bytesOf(file))).toEqual({ contents: rules })
    expect(readHouseRules(bytesOf({ ...file, changes: [{ value: 1 }] })).fault).toEqual({
      code: 'wrong-shape',
      about: 'changes.0.setting',
    })
  })
})
