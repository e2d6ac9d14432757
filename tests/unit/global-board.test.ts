import { describe, expect, it } from 'vitest'
import { incomeOf } from '@/core/economy/income'
import { rematchSetup } from '@/core/ledger/rematch'
import { victoryCitiesOf } from '@/core/places/ownership'
import { frontOf } from '@/core/places/reach'
import { targetsFor } from '@/core/queries/targets'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { namesIn } from '@/text/sentences/names'
import { placeFinder } from '@/widgets/places/find-places'
import { globalTable } from '../support/table'

const { state } = globalTable()
const { places, players } = state
const having = (kind) =>
  places.filter(({ buildings }) => buildings.some((each) => each.kind === kind))
const ids = (items) => items.map(({ id }) => id)

describe('the board', () => {
  it('has the printed incomes, which are also the treasuries', () => {
    const printed = [30, 37, 26, 52, 12, 55, 10, 19]
    expect(players.map((player) => incomeOf(state, player).fromPlaces)).toEqual(printed)
    expect(players.map(({ treasury }) => treasury)).toEqual(printed)
  })

  it('has 204 places, 8 camps, and a factory in each of 6 and 14 cities and nowhere else', () => {
    expect([new Set(ids(places)).size, having('training-camp').length]).toEqual([204, 8])
    expect(['axis', 'allies'].map((side) => victoryCitiesOf(state, side).length)).toEqual([6, 14])
    expect(having('factory')).toEqual(places.filter(({ geography }) => geography.city))
    expect(having('naval-base').filter(({ coast }) => !coast)).toEqual([])
  })

  it.each([
    ['places', places.map(({ id, geography }) => ({ id, neighbours: geography.neighbours }))],
    ['sea zones', GLOBAL_1940.board.seaZones],
  ])('has %s that are neighbours both ways', (_, areas) => {
    const links = areas.flatMap(({ id, neighbours }) => neighbours.map((other) => [id, other]))
    const known = new Set(links.map(String))
    expect(links.length).toBeGreaterThan(areas.length)
    expect(links.filter(([from, to]) => !known.has(`${to},${from}`))).toEqual([])
  })

  it('has 14 units, and objectives that name only its own places', () => {
    const named = GLOBAL_1940.objectives.flatMap(({ holdings }) =>
      holdings.flatMap((each) => each.places),
    )
    expect(GLOBAL_1940.production.units).toHaveLength(14)
    expect(named.filter((id) => !ids(places).includes(id))).toEqual([])
  })

  it('starts with a bid added, in the round and turn of a game under way', () => {
    const bidding = GLOBAL_1940_SETUP.players.map((each) => ({
      ...each,
      bid: each.id === 'britain' ? 6 : undefined,
    }))
    const table = globalTable({}, { players: bidding, start: { round: 4, player: 'italy' } })
    expect(table.player('britain').treasury).toBe(61)
    expect(table.endTurns(2).state.turn).toMatchObject({ round: 5, player: 'germany' })
  })

  it('is the same again in a rematch, occupied China included', () => {
    const table = globalTable().play('capture', { place: 'france' }).give('china', 'manchuria')
    table.record({ kind: 'edit-place', place: 'poland', changes: { buildings: ['air-base'] } })
    expect(rematchSetup(table.ledger).places).toEqual(GLOBAL_1940_SETUP.places)
  })
})

describe('likely places', () => {
  const reachOf = (table, power, place) =>
    targetsFor(table.state, table.player(power)).find((each) => each.place.id === place)?.reach

  it.each([
    ['france', 'bordering'],
    ['baltic-states', 'bordering'],
    ['united-kingdom', 'within-reach'],
    ['southern-france', 'within-reach'],
    ['russia', 'distant'],
    ['switzerland', 'strict'],
    ['pripet-marshes', undefined],
    ['northern-italy', undefined],
  ])('for Germany, %s is %s', (place, reach) => {
    expect(reachOf(globalTable(), 'germany', place)).toBe(reach)
  })

  it('lists what is near the power before what is near its allies', () => {
    const order = (power) =>
      targetsFor(
        state,
        players.find(({ id }) => id === power),
      ).map(({ place }) => place.id)
    expect(order('japan').indexOf('philippines')).toBeLessThan(order('japan').indexOf('greece'))
    expect(order('germany').indexOf('southern-france')).toBeLessThan(
      order('germany').indexOf('kwangtung'),
    )
  })

  it('begins with Paris, ends with the strict neutrals, and moves with the front', () => {
    const table = globalTable()
    const targets = targetsFor(table.state, table.player('germany'))
    expect([targets[0].place.id, targets.at(-1).reach]).toEqual(['france', 'strict'])
    expect(ids(frontOf(table.state, table.player('germany')))).not.toContain('novgorod')
    table.play('capture', { place: 'baltic-states' })
    expect(reachOf(table, 'germany', 'novgorod')).toBe('bordering')
    expect(ids(frontOf(table.state, table.player('germany')))).toContain('novgorod')
  })
})

describe('searching the board', () => {
  const find = placeFinder(places, namesIn(state))

  it.each([
    ['paris', 'france'],
    ['LENINGRAD', 'novgorod'],
    ['leningard', 'novgorod'],
    ['hong kong', 'kwangtung'],
    ['hongkong', 'kwangtung'],
    ['england', 'united-kingdom'],
    ['phillipines', 'philippines'],
    ['chongking', 'szechwan'],
    ['calcuta', 'india'],
    ['w germ', 'western-germany'],
    ['egpyt', 'egypt'],
    ['uk', 'united-kingdom'],
    ['iran', 'persia'],
    ['yugo', 'yugoslavia'],
  ])('finds %j first as %s', (query, place) => {
    expect(find(query)[0]?.id).toBe(place)
  })

  it('finds every place first by its own name', () => {
    expect(ids(places.filter((place) => find(place.name)[0] !== place))).toEqual([])
  })
})
