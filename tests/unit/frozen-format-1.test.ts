import * as v from 'valibot'
import { beforeAll, describe, expect, it } from 'vitest'
import { accepts } from '@/core/house-rules/setting'
import { settingsOf, withChanges } from '@/core/house-rules/settings'
import { EntrySchema } from '@/core/ledger/entry'
import { GameSchema } from '@/core/ledger/game'
import { SAVED_SCHEMAS } from '@/core/model/saved-items'
import { standardOf } from '@/core/rulesets/catalogue'
import { readBackup } from '@/formats/files/backup'
import { readHouseRules } from '@/formats/files/house-rules-file'
import { FORMAT_1 } from '@/formats/format-1/schemas'
import { migrated } from '@/formats/migrations/migrate'
import { PendingTapSchema } from '@/sync/pending-tap'
import { hasText, loadAllMessages } from '@/text/i18n'
import backup from '../fixtures/format-1/victory.backup.json'
import rulesets from '../fixtures/format-1/rulesets.json'
import { digestOf, samplesOf } from '../support/schema-samples'

const { armies, scenarios, houseRules } = SAVED_SCHEMAS
const LIVE = {
  game: GameSchema,
  entry: EntrySchema,
  tap: PendingTapSchema,
  armies,
  scenarios,
  houseRules,
}

/** Taken from the released build's own schemas. Never change them: put the schema back. */
const RELEASED_DIGESTS = {
  game: '31d471b8754da165',
  entry: '8af0e1ec115334a4',
  tap: '0afc2de423b39e3f',
  armies: '4b8a393e9a7934c6',
  scenarios: '7e96d640d6fca8eb',
  houseRules: '084bf8d9da1b7f9b',
  setupDraft: '70cefb878ac7b611',
}

/** The path to a value that parsing has dropped or changed, as it does to a key that was renamed. */
function lostPath(given, parsed) {
  if (typeof given !== 'object' || given === null) return given === parsed ? undefined : []
  for (const key of Object.keys(given)) {
    const path = lostPath(given[key], parsed?.[key])
    if (path) return [key, ...path]
  }
}

function faultOnReading(kind, sample) {
  const current = migrated(kind, sample, 1)
  const { issues, output } = v.safeParse(LIVE[kind], current, { abortEarly: true })
  if (issues) return `${v.getDotPath(issues[0])}: ${issues[0].message}`
  const lost = lostPath(current, output)
  return lost && `${lost.join('.')} is lost`
}

describe("format 1's schemas", () => {
  // A search and replace would rename a code here along with the live one.
  it.each(Object.entries(RELEASED_DIGESTS))('are as they were released, for %s', (kind, digest) => {
    expect(digestOf(FORMAT_1[kind])).toBe(digest)
  })

  // If this fails, players' games would not open. Undo the change, or add a migration for it.
  it.each(Object.keys(LIVE))('allow no code, key or size of %s that today refuses', (kind) => {
    const faults = samplesOf(FORMAT_1[kind]).map((sample) => faultOnReading(kind, sample))
    expect([...new Set(faults.filter(Boolean))]).toEqual([])
  })
})

describe.each(Object.entries(rulesets))('the ids that format 1 stored of %s', (id, released) => {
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
