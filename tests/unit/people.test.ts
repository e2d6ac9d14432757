import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it } from 'vitest'
import { absorbing, findPerson, renamed } from '@/core/queries/people'
import { recordsOf } from '@/features/home/player-records'
import { changePlayer } from '@/features/setup/setup-edits'
import { rememberPeople, withPeopleAt } from '@/storage/people'
import { putSavedItem, readSavedItems } from '@/storage/saved-items'
import { everything, handWritten, imported, MEANS, wipe } from '../support/backups'

const person = (id, name) => ({ id, updatedAt: 1, item: { name, spellings: [], formerIds: [] } })
const won = (winner, loser) => ({
  players: [
    { id: 'p1', side: 'a', ...winner },
    { id: 'p2', side: 'b', ...loser },
  ],
  sides: [],
  progress: { kind: 'finished', winner: 'a', totals: [2, 1] },
})
const wins = (games, people) =>
  recordsOf(games, people).map((record) => `${record.name} ${record.won}-${record.lost}`)

describe('records', () => {
  const games = [
    won({ name: 'Dave' }, { name: 'Zoë' }),
    won({ name: 'David', person: 'david' }, { name: 'zoe' }),
    won({ name: 'Zoe' }, { name: 'dave' }),
  ]
  const [dave, david] = [person('dave', 'Dave'), person('david', 'David')]

  it('go by person after a merge and a renaming', () => {
    expect(wins(games, [dave, david])).toEqual(['David 1-0', 'Dave 1-1', 'Zoë 1-2'])
    expect(
      wins(games, [{ ...dave, item: renamed(absorbing(dave.item, david), 'D. Jones') }]),
    ).toEqual(['D. Jones 2-1', 'Zoë 1-2'])
  })

  it('stay with a renamed person when another takes the name', () => {
    const people = [{ ...david, item: renamed(david.item, 'Big David') }, person('new', 'David')]
    expect([findPerson(people, 'David', 'david').id, findPerson(people, 'David').id]).toEqual([
      'david',
      'new',
    ])
  })

  it('find each name of the old games once, and no colour', () => {
    const seats = [...games.flatMap(({ players }) => players), { name: { code: 'blue' } }]
    expect(withPeopleAt([dave], seats, MEANS.newId).map(({ item }) => item.name)).toEqual([
      'Dave',
      'Zoë',
      'David',
    ])
  })
})

describe('a remembered person', () => {
  beforeEach(wipe)
  const list = { name: 'Host', units: [{ name: 'Levy', cost: 100 }] }
  const stored = async (kind) => (await readSavedItems(kind)).rows

  it('keeps their colour and army when they next play a power', async () => {
    await putSavedItem('armies', { id: 'host', updatedAt: 1, item: list })
    const [id] = await rememberPeople([{ name: 'Ada', colour: 'green', list }], MEANS.newId, 1)
    const seats = [
      { name: { code: 'germany' }, playedBy: 'ADA', colour: 'slate' },
      { name: { code: 'ussr' }, colour: 'red' },
    ]
    expect(await rememberPeople(seats, MEANS.newId, 2)).toEqual([id, undefined])
    expect(await stored('people')).toMatchObject([
      { id, item: { name: 'Ada', colour: 'green', army: 'host' } },
    ])
  })

  it('takes a later merge and renaming from a backup', async () => {
    const [dave, david] = [person('dave', 'Dave'), person('david', 'David')]
    for (const row of [dave, david]) await putSavedItem('people', row)
    await imported(
      handWritten({
        people: [{ ...dave, updatedAt: 2, item: renamed(absorbing(dave.item, david), 'Dave S') }],
      }),
    )
    expect(await stored('people')).toMatchObject([
      { id: 'dave', item: { name: 'Dave S', spellings: ['David', 'Dave'], formerIds: ['david'] } },
    ])
  })

  it('leaves a seat that is given to someone else', () => {
    const setup = { players: [{ id: 'germany', playedBy: 'Ann', person: 'ann' }] }
    const personAfter = (change) => changePlayer(setup, 'germany', change).players[0].person
    expect([{ bid: 3 }, { playedBy: 'Bob' }].map(personAfter)).toEqual(['ann', undefined])
  })

  it('is in a backup with the missions, and is not doubled by another phone’s', async () => {
    const mission = {
      id: 'm',
      updatedAt: 1,
      item: { name: 'Relic', limit: 1000, bonuses: [{ label: 'Hold', points: 50, most: 1 }] },
    }
    await putSavedItem('missions', mission)
    for (const row of [person('there', 'Ada'), person('bo', 'Bo')])
      await putSavedItem('people', row)
    const text = await everything()
    await wipe()
    await putSavedItem('people', person('here', 'ada'))
    expect((await imported(text)).savedItems).toMatchObject({ people: 1, missions: 1 })
    expect([
      findPerson(await stored('people'), 'Anyone', 'there').id,
      await stored('missions'),
    ]).toEqual(['here', [mission]])
  })
})
