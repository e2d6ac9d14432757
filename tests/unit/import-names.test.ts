import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { listPlaythroughs } from '@/storage/list-playthroughs'
import { renamePlaythrough } from '@/storage/playthroughs'
import { putSavedItem, readSavedItems } from '@/storage/saved-items'
import { useSavedItems } from '@/stores/saved-items'
import {
  converted,
  everything,
  handWritten,
  imported,
  savedOf,
  store,
  wipe,
} from '../support/backups'
import { gameOf, scenario } from '../support/table'

const names = async () => (await listPlaythroughs()).map(({ name }) => name).sort()
const report = async (table, more) =>
  (await imported(handWritten({ games: [savedOf(table, more)] }))).games

vi.mock('@/stores/game-list', () => ({ useGameList: () => ({ refresh: async () => {} }) }))

beforeEach(wipe)

describe('a game that comes back under another name', () => {
  const taken = { name: 'File', formerName: 'Here' }
  const kept = { name: 'Here', nameInFile: 'File' }

  it.each([
    ['has played on', [1, 2], undefined, undefined, taken],
    ['was renamed there', [1], 5, undefined, taken],
    ['was renamed there later', [1], 5, 4, taken],
    ['was renamed here later', [1, 2], 4, 5, kept],
    ['has played on, but was renamed here', [1, 2], undefined, 5, kept],
    ['gives no sign of which name is newer', [1], undefined, undefined, kept],
  ])('and %s is reported as it is listed', async (_, amounts, there, here, expected) => {
    await store('Here', converted(1), { renamedAt: here })
    expect(await report(converted(...amounts), { renamedAt: there })).toMatchObject([expected])
    expect(await names()).toEqual([expected.name])
  })

  it('has its new name through a backup, and an older backup does not take that back', async () => {
    await store('Saturday', converted(1))
    const older = await everything()
    await renamePlaythrough('Saturday', 'Final', 5)
    const newer = await everything()
    await wipe()
    for (const file of [older, newer, older]) await imported(file)
    expect(await names()).toEqual(['Final'])
  })

  it('does not take the name of another game', async () => {
    await store('Here', converted(1))
    await store('file', scenario())
    expect(await report(converted(1, 2))).toMatchObject([kept])
  })
})

describe('copies that have gone other ways', () => {
  it('are each listed, and reported, under a name of their own', async () => {
    await store('File', converted(1))
    const reports = [
      await report(converted(2)),
      await report(converted(3)),
      await report(converted(3, 1)),
    ]
    expect(reports.flat()).toMatchObject([
      { outcome: 'beside', name: 'File again', forks: { kept: 'File' } },
      { outcome: 'beside', name: 'File again (2)' },
      { outcome: 'extended', name: 'File again (2)' },
    ])
    expect(await names()).toEqual(['File', 'File again', 'File again (2)'])
  })
})

const { rules, setup } = gameOf()
const ITEMS = {
  armies: (name, cost) => ({ name, units: [{ name: 'Imp', cost }] }),
  scenarios: (name, round) => ({
    name,
    rules,
    setup: { ...setup, start: { round, player: 'p1' } },
  }),
  houseRules: (name, value) => ({
    name,
    ruleset: 'victory',
    changes: [{ setting: 'margin', value }],
  }),
}

describe.each(Object.entries(ITEMS))('an edited twin among the %s', (kind, itemOf) => {
  const row = (name, number) => ({ id: 'same', updatedAt: 1, item: itemOf(name, number) })
  const bring = (...args) => imported(handWritten({ [kind]: [row(...args)] }))
  const listed = async () => (await readSavedItems(kind)).rows.map(({ item }) => item.name).sort()

  it('comes in once, with a number that the report gives', async () => {
    await putSavedItem(kind, row('Host', 1))
    expect((await bring('Host', 2)).numbered).toEqual([{ name: 'Host (2)', nameInFile: 'Host' }])
    for (const number of [1, 2, 3]) await bring('Host', number)
    expect(await listed()).toEqual(['Host', 'Host (2)', 'Host (3)'])
  })

  it('has room for the number, however long its name', async () => {
    const name = 'x'.repeat(kind === 'armies' ? 120 : 80)
    await putSavedItem(kind, row(name, 1))
    await bring(name, 2)
    await bring(name, 2)
    expect(await listed()).toEqual([`${name.slice(4)} (2)`, name])
  })

  it('is numbered too when a screen keeps it', async () => {
    const { keep } = useSavedItems(kind)
    for (const number of [1, 2, 2]) await keep(itemOf('Host', number))
    expect(await listed()).toEqual(['Host', 'Host (2)'])
  })
})
