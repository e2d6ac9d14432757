import { readFileSync } from 'node:fs'
import { replayEvent } from '@/core/events/changes'
import { standingsOf } from '@/core/events/standings'
import { lengthOf } from '@/core/ledger/ledger'
import { resultOf } from '@/core/queries/score-sheet'
import { standingOf } from '@/core/queries/standing'
import { readBackup } from '@/formats/files/backup'
import { db } from '@/storage/database'
import { readEvents } from '@/storage/events'
import { importBackup } from '@/storage/import'
import { listPlaythroughs } from '@/storage/list-playthroughs'
import { openGame } from '@/storage/read-ledger'
import { readSavedItems } from '@/storage/saved-items'
import phone from '../fixtures/format-1/phone.json'
import { restoreDatabase } from './raw-database'

// What a released format's files must always open as. Never regenerate them.

export const FIXTURE_RULESETS = ['block-campaign', 'victory', 'global-1940', 'unit-points']

const read = (ruleset, kind) => readFileSync(`tests/fixtures/format-1/${ruleset}.${kind}.json`)

export const expectedOf = (ruleset) => JSON.parse(read(ruleset, 'expected'))

export async function loadDump(ruleset) {
  await db.delete({ disableAutoOpen: false })
  const rows = JSON.parse(read(ruleset, 'dump'))
  const tables = phone.tables.map((table) => ({ ...table, rows: rows[table.name] ?? [] }))
  await restoreDatabase({ ...phone, tables })
}

export const loadBackup = (ruleset) => importAfresh(read(ruleset, 'backup'))

async function importAfresh(bytes) {
  await db.delete({ disableAutoOpen: false })
  let ids = 0
  await importBackup(readBackup(bytes).contents, {
    now: 1,
    newId: () => `new${++ids}`,
  })
}

export const format2File = (name) => readFileSync(`tests/fixtures/format-2/${name}.json`)

export const FORMAT_2_SOURCES = {
  backup: () => importAfresh(format2File('backup')),
  async database() {
    await db.delete({ disableAutoOpen: false })
    await restoreDatabase(JSON.parse(format2File('phone')))
  },
}

/** What format 2 keeps besides all that format 1 did. */
export async function club() {
  const itemsOf = async (kind) =>
    (await readSavedItems(kind)).rows
      .map(({ item }) => item)
      .sort((a, b) => a.name.localeCompare(b.name))
  const events = (await readEvents()).rows.map(({ item, deletedAt }) => ({
    name: item.terms.name,
    isDeleted: deletedAt !== undefined,
    standings: standingsOf(replayEvent(item).state).map(({ entrant, rank, score, margin }) =>
      [rank, entrant.name, score, margin].join(' '),
    ),
  }))
  return {
    people: await itemsOf('people'),
    missions: await itemsOf('missions'),
    events: events.sort((a, b) => a.name.localeCompare(b.name)),
  }
}

export async function standings() {
  const games = []
  for (const { copyId } of await listPlaythroughs()) {
    const { playthrough, ledger, damage } = await openGame(copyId)
    const { state } = ledger
    const { sheet, races = [] } = resultOf(state)
    games.push({
      name: playthrough.name,
      isWhole: !damage,
      isDeleted: playthrough.deletedAt !== undefined,
      entries: lengthOf(ledger),
      progress: standingOf(state).progress,
      treasuries: state.players.map(({ treasury }) => treasury).join(),
      taken: state.places
        .filter(({ owner, originalOwner }) => owner !== originalOwner)
        .map(({ id, owner }) => `${id} ${owner}`)
        .join(),
      damage: state.places
        .flatMap(({ id, buildings }) =>
          buildings
            .filter((each) => each.damage)
            .map((each) => `${id} ${each.kind} ${each.damage}`),
        )
        .join(),
      scores: [...(sheet ? [sheet] : []), ...races].map(({ scores }) =>
        scores.map(({ total }) => total).join(),
      ),
    })
  }
  const kept = []
  for (const shelf of ['armies', 'scenarios', 'houseRules'])
    kept.push(...(await readSavedItems(shelf)).rows.map(({ item }) => item.name))
  return { games: games.sort((a, b) => a.name.localeCompare(b.name)), kept }
}
