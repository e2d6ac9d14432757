import { readFileSync } from 'node:fs'
import { lengthOf } from '@/core/ledger/ledger'
import { resultOf } from '@/core/queries/score-sheet'
import { standingOf } from '@/core/queries/standing'
import { readBackup } from '@/formats/files/backup'
import { db } from '@/storage/database'
import { importBackup } from '@/storage/import'
import { listPlaythroughs } from '@/storage/list-playthroughs'
import { openGame } from '@/storage/read-ledger'
import { readSavedItems } from '@/storage/saved-items'
import phone from '../fixtures/format-1/phone.json'

// What a released format's files must always open as. Never regenerate them.

export const FIXTURE_RULESETS = ['block-campaign', 'victory', 'global-1940', 'unit-points']

const read = (ruleset, kind) => readFileSync(`tests/fixtures/format-1/${ruleset}.${kind}.json`)

export const expectedOf = (ruleset) => JSON.parse(read(ruleset, 'expected'))

export async function loadDump(ruleset) {
  await db.delete({ disableAutoOpen: false })
  const opening = indexedDB.open('adjutant', phone.version)
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(JSON.parse(read(ruleset, 'dump')))) {
      const { keyPath, autoIncrement, indexes } = phone.tables.find((table) => table.name === name)
      const store = opening.result.createObjectStore(name, { keyPath, autoIncrement })
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index)
      for (const row of rows) store.add(row)
    }
  }
  await new Promise((resolve, reject) =>
    Object.assign(opening, { onsuccess: resolve, onerror: reject }),
  )
  opening.result.close()
}

export async function loadBackup(ruleset) {
  await db.delete({ disableAutoOpen: false })
  let ids = 0
  await importBackup(readBackup(read(ruleset, 'backup')).contents, {
    now: 1,
    newId: () => `new${++ids}`,
  })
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
