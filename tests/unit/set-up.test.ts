import { describe, expect, it } from 'vitest'
import { isVictoryCity } from '@/core/places/ownership'
import { resultOf } from '@/core/queries/score-sheet'
import { settledSetup } from '@/core/queries/settled-setup'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { putPlace, removePlayer } from '@/features/setup/setup-edits'
import { globalTable, GREEN, RED, seated, Table } from '../support/table'

describe('removing a player from the set-up', () => {
  const changed = (id, change) => {
    const setup = seated('a', 'b', 'c')
    const edited = putPlace(setup, { ...setup.places.find((place) => place.id === id), ...change })
    return removePlayer(edited, GREEN).places.filter((place) => place.id.startsWith(GREEN))
  }

  it.each([
    [{}, []],
    [
      { name: 'Brest', owner: RED, originalOwner: RED },
      [{ name: 'Brest', owner: RED, originalOwner: RED }],
    ],
    [
      { owner: RED, originalOwner: RED },
      [{ name: { code: 'port' }, owner: RED, originalOwner: RED }],
    ],
    [{ name: 'Brest' }, [{ name: 'Brest', owner: null, originalOwner: null }]],
  ])('whose port was changed by %j leaves %j', (change, left) => {
    expect(
      changed('p3-port', change).map(({ name, owner, originalOwner }) => ({
        name,
        owner,
        originalOwner,
      })),
    ).toEqual(left)
  })
})

describe('a game that is taken over with a way to win met', () => {
  const conquered = {
    ...GLOBAL_1940_SETUP,
    start: { round: 6, player: 'ussr' },
    places: GLOBAL_1940_SETUP.places.map((place) =>
      isVictoryCity(GLOBAL_1940, place) ? { ...place, owner: 'germany' } : place,
    ),
  }
  const tableFor = (winCounts) => {
    const rules = { ...GLOBAL_1940, turns: { ...GLOBAL_1940.turns, winCounts } }
    return new Table({ rules, setup: settledSetup(rules, conquered) })
  }

  it('is won before its first entry', () => {
    expect(resultOf(tableFor('at-once').state)).toMatchObject({
      winner: 'axis',
      victory: { by: 'victory-cities' },
    })
  })

  it('has a claim where a win must be held', () => {
    const table = tableFor('full-round')
    expect([table.state.victory, table.state.claims[0].side]).toEqual([null, 'axis'])
    expect(table.endTurns(8).state.victory.side).toBe('axis')
  })

  it('does not hand that win on to a rematch that is set up otherwise', () => {
    const again = { ...settledSetup(GLOBAL_1940, conquered), places: GLOBAL_1940_SETUP.places }
    expect(settledSetup(GLOBAL_1940, again).victory).toBeUndefined()
  })
})

describe('the damage that a game is taken over with', () => {
  it('is held to what each building can take, and destroys only a facility', () => {
    const damage = [
      { building: 'factory', points: 500 },
      { building: 'air-base', points: 8 },
      { building: 'naval-base', points: 7 },
    ]
    const places = GLOBAL_1940_SETUP.places.map((place) =>
      place.id === 'western-germany' ? { ...place, damage } : place,
    )
    expect(globalTable({}, { places }).place('western-germany').buildings).toMatchObject([
      { kind: 'factory', damage: 20, destroyed: false },
      { kind: 'naval-base', damage: 7, destroyed: false },
      { kind: 'air-base', damage: 8, destroyed: true },
    ])
  })
})
