import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { incomeOf } from '@/core/economy/income'
import { powersOf, treasuriesOf } from '@/core/model/powers'
import { capitalOf } from '@/core/powers/capitals'
import { withHolder, withWars } from '@/core/queries/setup-changes'
import { settledSetup } from '@/core/queries/settled-setup'
import { targetStandings } from '@/core/queries/win-targets'
import { PRINTED, printedTable, Table } from '../support/table'

const GAMES = {
  global: {
    order: 'germany ussr japan usa china britain italy anzac france',
    incomes: {
      germany: 30,
      ussr: 37,
      japan: 26,
      usa: 52,
      china: 12,
      britain: 28,
      'uk-pacific': 17,
      italy: 10,
      anzac: 10,
      france: 19,
    },
    targets: { europe: [3, 8, 11], pacific: [2, 6, 8], capitals: [0, 3, 3] },
  },
  europe: {
    order: 'germany ussr usa britain italy france',
    incomes: { germany: 30, ussr: 28, usa: 35, britain: 29, italy: 10, france: 17 },
    targets: { europe: [3, 8, 11], capitals: [0, 2, 2] },
  },
  pacific: {
    order: 'japan usa china britain anzac',
    incomes: { japan: 26, usa: 17, china: 12, britain: 16, anzac: 10 },
    targets: { pacific: [2, 6, 8], tokyo: [0, 1, 1] },
  },
}

const CITIES = {
  europe: 'Berlin Cairo Leningrad London Moscow Ottawa Paris Rome Stalingrad Warsaw Washington',
  pacific: 'Calcutta Hong Kong Honolulu Manila San Francisco Shanghai Sydney Tokyo',
}

describe.each(Object.entries(GAMES))('the set-up of printed %s', (game, expected) => {
  const { state } = printedTable(game, { objectives: false })
  const byEconomy = (value) =>
    Object.fromEntries(treasuriesOf(state).map((player) => [player.id, value(player)]))

  it('gives every economy its printed income, and as much cash', () => {
    expect(byEconomy((player) => incomeOf(state, player).total)).toEqual(expected.incomes)
    expect(byEconomy((player) => player.treasury)).toEqual(expected.incomes)
  })

  it('goes round its powers in order', () => {
    const table = printedTable(game)
    const played = powersOf(state).map(() => [table.state.turn.player, table.endTurns(1)][0])
    expect(played.join(' ')).toBe(expected.order)
    expect(table.state.turn.round).toBe(2)
  })

  it('has its victory cities and targets', () => {
    const standings = targetStandings(state)
    expect(
      Object.fromEntries(
        standings.map(({ target, held, needed, places }) => [
          target.id,
          [held.length, needed, places.length],
        ]),
      ),
    ).toEqual(expected.targets)
    for (const { target, places } of standings.filter((each) => each.target.id in CITIES))
      expect(
        places
          .map(({ geography }) => geography.city)
          .sort()
          .join(' '),
      ).toBe(CITIES[target.id])
  })

  it('puts a complex in the capital of every economy but China', () => {
    for (const { id } of treasuriesOf(state).filter((each) => each.id !== 'china')) {
      const capital = capitalOf(state, id)
      expect([capital.owner, capital.buildings[0].kind]).toEqual([
        id,
        expect.stringMatching(/complex/),
      ])
    }
  })
})

describe('Europe and Pacific', () => {
  it.each(['europe-1940', 'pacific-1940'])('%s is only data', (id) => {
    expect(readdirSync(`src/core/rulesets/${id}`).sort()).toEqual([
      'edition.json',
      'manifest.json',
      'sample.json',
    ])
  })

  it.each([
    ['europe', 'germany', 'ussr', { ussr: 28 + 9 }],
    ['europe', 'germany', 'usa', { usa: 35 + 20 + 5, britain: 29 + 5 }],
    ['pacific', 'japan', 'usa', { usa: 17 + 30 + 5 + 5 + 5, japan: 26 }],
    ['pacific', 'japan', 'anzac', { britain: 16 + 5, anzac: 10 + 5, japan: 26 }],
    ['global', 'japan', 'britain', { britain: 28 + 5, 'uk-pacific': 17 + 5, anzac: 10 + 5 }],
  ])('in %s, a war of %s on %s brings its objectives', (game, attacker, victim, incomes) => {
    const table = printedTable(game)
      .until(attacker)
      .play('end-turn', { wars: [{ with: victim, atWar: true }] })
    for (const [id, total] of Object.entries(incomes))
      expect([id, incomeOf(table.state, table.player(id)).total]).toEqual([id, total])
  })

  it('keeps French land for whoever frees it in Pacific, and closes Soviet land', () => {
    const table = printedTable('pacific').play('capture', { place: 'french-indo-china' })
    expect(table.state.wars).toContainEqual(['japan', 'france'])
    expect(table.objections('capture', { place: 'amur' })).toEqual(['impassable'])
    table.until('britain').play('capture', { place: 'french-indo-china' })
    expect(table.place('french-indo-china').owner).toBe('britain')
    expect(table.objections('capture', { place: 'new-hebrides' })).toEqual(['own-side'])
  })

  it('lets no Ally take Suriname in Europe', () => {
    expect(
      printedTable('europe').until('britain').objections('capture', { place: 'suriname' }),
    ).toEqual(['own-side'])
    expect(
      printedTable('global').until('britain').objections('capture', { place: 'suriname' }),
    ).toEqual([])
  })

  it('pays the United States its grant once, in any turn, even with objectives off', () => {
    const table = printedTable('pacific', { objectives: false })
    const answer = (isEarned) =>
      table.attempt({
        kind: 'act',
        action: { kind: 'answer-grant', objective: 'usa-mobilisation', answer: isEarned },
        waive: [],
      })
    expect(answer(true)).toBeNull()
    table.play('capture', { place: 'kwangtung' })
    answer(false)
    expect(table.player('usa').treasury).toBe(17)
    answer(true)
    expect(answer(true)).toBeNull()
    expect(table.player('usa').treasury).toBe(47)
    table.until('usa').play('buy', { order: [], unlisted: 47 })
  })
})

describe('a printed game that is taken over', () => {
  const takenOver = (changes) => {
    const { rules, setup } = PRINTED.global
    return new Table({
      rules,
      setup: settledSetup(rules, {
        ...setup,
        start: { round: 4, player: 'britain' },
        ...changes(setup),
      }),
    })
  }

  it('has the major complexes of a United States at war', () => {
    const { rules, setup } = PRINTED.global
    const atWar = withWars(rules, setup, [...setup.wars, ['japan', 'usa']])
    expect(takenOver(() => atWar).building('central-united-states', 'major-complex')).toBeDefined()
    expect(withWars(rules, atWar, setup.wars)).toEqual(setup)
  })

  it('has a minor complex where a major has changed sides', () => {
    const { rules, setup } = PRINTED.global
    const paris = {
      ...setup.places.find(({ id }) => id === 'france'),
      damage: [{ building: 'major-complex', points: 9 }],
    }
    expect(withHolder(rules, setup, paris, 'germany')).toMatchObject({
      buildings: ['minor-complex', 'air-base'],
      damage: [{ building: 'minor-complex', points: 6 }],
    })
    expect(withHolder(rules, setup, paris, 'usa').buildings).toContain('major-complex')
  })

  it('has paid the grant of Pacific only if the United States is at war', () => {
    const { rules, setup } = PRINTED.pacific
    const claimed = (war) =>
      settledSetup(rules, { ...setup, start: { round: 3, player: 'japan' }, wars: [war] }).claimed
    expect([claimed(['japan', 'usa']), claimed(['britain', 'japan'])]).toEqual([
      ['usa-mobilisation'],
      [],
    ])
  })

  it('starts the clock of a target that is already held', () => {
    const taken = ['kwangtung', 'philippines', 'india', 'hawaiian-islands']
    const table = takenOver(({ places }) => ({
      places: places.map((place) =>
        taken.includes(place.id) ? { ...place, owner: 'japan' } : place,
      ),
    }))
    expect(table.endTurns(8).state.victory).toBeNull()
    expect(table.endTurns(1).state.victory).toMatchObject({ side: 'axis', target: 'pacific' })
  })
})
