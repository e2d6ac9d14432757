import { describe, expect, it } from 'vitest'
import { findById } from '@/core/model/lists'
import { battleOdds } from '@/core/odds/battle-odds'
import { rulesFor, technologiesOf } from '@/core/powers/technologies'
import { doubtsOnCollecting } from '@/core/queries/collection'
import { raidOdds } from '@/core/queries/raid-odds'
import { PRINTED, printedTable, steps } from '../support/table'

const { units } = PRINTED.global.rules.production
const { technologies } = PRINTED.global.rules.dormant.research

const researching = (power = 'germany') =>
  printedTable('global', { research: true, objectives: false }).until(power)

/** The power has the technology, and that much cash again. */
function owning(technology, power = 'germany', cash = 100) {
  return researching(power).play('research', { dice: 1, won: technology }).fund(power, cash)
}

describe('research', () => {
  it('is off until it is switched on, and only Global has it', () => {
    expect(printedTable().objections('research', { dice: 1 })).toEqual(['malformed'])
    expect(() => printedTable('europe', { research: true })).toThrow()
  })

  it('costs 5 a die, win or lose, is rolled once a turn, and wins a technology only once', () => {
    const table = researching().play('research', { dice: 2 })

    expect(table.objections('research', { dice: 1 })).toEqual(['researched'])
    table.endTurns(9).play('research', { dice: 1, won: 'radar' })
    expect(table.player('germany').treasury).toBe(30 - 10 + 30 - 5)
    expect(table.objections('research', { dice: 1, won: 'radar' })).toEqual(['exists'])
  })

  it('cannot be paid for with loot, without a capital, or by China', () => {
    const table = researching().play('capture', { place: 'france' })
    expect(table.objections('research', { dice: 7 })).toEqual(['funds'])
    expect(table.until('china').objections('research', { dice: 1 })).toEqual(['barred'])
    expect(table.until('france').fund('france', 5).objections('research', { dice: 1 })).toEqual([
      'no-capital',
    ])
  })

  it('is paid for by Britain’s economies as it likes, and is theirs together', () => {
    const table = researching('britain').play('research', {
      dice: 2,
      partners: [{ player: 'uk-pacific', amount: 7 }],
      won: 'radar',
    })
    expect([table.player('britain').treasury, table.player('uk-pacific').treasury]).toEqual([
      25, 10,
    ])
    expect(technologiesOf(table.state, 'uk-pacific')).toHaveLength(1)
    expect(technologiesOf(table.state, 'anzac')).toEqual([])
  })

  it('stops counting while it is switched off', () => {
    const table = owning('improved-shipyards').change({ research: false })
    expect(rulesFor(table.state, 'germany')).toBe(table.state.rules)
  })
})

describe('on the books', () => {
  it('Increased Factory Production builds 4 and 12, and halves the repair of complexes, rounded up', () => {
    const table = owning('increased-factory-production', 'ussr')
    const buying = (count, place) =>
      table.objections('buy', { order: steps('infantry', count, place) })
    expect([
      buying(12, 'russia'),
      buying(13, 'russia'),
      buying(4, 'novgorod'),
      buying(5, 'novgorod'),
    ]).toEqual([[], ['capacity'], [], ['capacity']])
    const jobs = [
      { place: 'russia', building: 'major-complex', points: 5 },
      { place: 'novgorod', building: 'air-base', points: 4 },
    ]
    for (const { points, ...target } of jobs) table.set({ number: 'damage', ...target }, points)
    expect(table.play('repair', { jobs }).player('ussr').treasury).toBe(100 - 3 - 4)
  })

  it('Improved Shipyards prices the six ships at 57, and nobody else’s', () => {
    const order = [
      'submarine',
      'transport',
      'destroyer',
      'cruiser',
      'carrier',
      'battleship',
    ].flatMap((unit) => steps(unit, 1))
    const table = owning('improved-shipyards').play('buy', { order })
    expect(table.player('germany').latestTurn.produced.map(({ cost }) => cost)).toEqual([
      5, 6, 7, 9, 13, 17,
    ])
    expect(
      table
        .until('japan')
        .play('buy', { order: steps('battleship', 1) })
        .player('japan').treasury,
    ).toBe(6)
  })

  it('War Bonds is asked for every turn, and Britain splits its one die', () => {
    const table = owning('war-bonds', 'britain', 0)
    expect(doubtsOnCollecting(table.state, table.player('britain'), () => 0)).toEqual([
      { about: 'bonds', dice: 1 },
    ])
    const split = (bonds) => ({ bonds, partners: [{ player: 'uk-pacific', bonds: 4 }] })
    expect(table.objections('end-turn', split(3))).toEqual(['malformed'])
    table.play('end-turn', split(2)).play('end-turn', { bonds: 6 })
    expect(['britain', 'uk-pacific', 'italy'].map((id) => table.player(id).treasury)).toEqual([
      28 + 2,
      17 + 17 + 4,
      10 + 10,
    ])
  })

  it.each(['rockets', 'paratroopers', 'long-range-aircraft'])(
    '%s is owned, and changes no figure',
    (id) => {
      const { state } = owning(id)
      expect(technologiesOf(state, 'germany').map((each) => each.id)).toEqual([id])
      expect(rulesFor(state, 'germany')).toEqual(state.rules)
    },
  )
})

describe('in the odds', () => {
  const troops = (counts) => Object.entries(counts).map(([unit, count]) => ({ unit, count }))
  const owned = (ids) => ids.map((id) => findById(technologies, id))
  const oneRound = (at, attacker, defender, attackers = [], defenders = []) =>
    battleOdds(units, {
      at,
      rounds: 1,
      attacker: troops(attacker),
      defender: troops(defender),
      technologies: { attacker: owned(attackers), defender: owned(defenders) },
    }).odds
  /** The pips that the attack adds up to, from the infantry that it kills in one round. */
  const pips = (attacker, ...ids) =>
    (oneRound('land', attacker, { infantry: 20 }, ids).defender.meanLoss / 3) * 6

  it.each([
    [{ infantry: 3, artillery: 1 }, ['advanced-artillery'], 6, 7],
    [{ 'mechanized-infantry': 2, tank: 1 }, ['improved-mechanized-infantry'], 5, 6],
    [
      { 'mechanized-infantry': 1, tank: 1, 'tactical-bomber': 1 },
      ['improved-mechanized-infantry'],
      8,
      9,
    ],
    [
      { 'mechanized-infantry': 1, infantry: 2, artillery: 1, tank: 1 },
      ['advanced-artillery', 'improved-mechanized-infantry'],
      9,
      11,
    ],
    [{ fighter: 2 }, ['jet-fighters'], 6, 8],
    [{ 'strategic-bomber': 1 }, ['heavy-bombers'], 4, (6 * 8) / 9],
  ])('%j with %j', (attacker, ids, without, withThem) => {
    expect(pips(attacker)).toBeCloseTo(without)
    expect(pips(attacker, ...ids)).toBeCloseTo(withThem)
  })

  it('Super Submarines attack at 3, and defend as before', () => {
    const subs = ['super-submarines']
    expect(oneRound('sea', { submarine: 1 }, { destroyer: 1 }, subs).defender.survives).toBeCloseTo(
      3 / 6,
    )
    expect(
      oneRound('sea', { destroyer: 1 }, { submarine: 1 }, [], subs).attacker.survives,
    ).toBeCloseTo(5 / 6)
  })

  it('Radar downs planes on 2, from AAA and from buildings', () => {
    expect(
      oneRound('land', { fighter: 1 }, { aaa: 1 }, [], ['radar']).attacker.survives,
    ).toBeCloseTo(4 / 6)
    const rules = rulesFor(owning('radar').state, 'germany', 'britain').buildings
    expect(
      raidOdds(rules, { kind: 'major-complex', damage: 0 }, { tactical: 0, strategic: 3 })
        .meanDowned,
    ).toBeCloseTo(1)
  })

  it('Heavy Bombers raid with the better of two dice, and add their 2 once', () => {
    const table = owning('heavy-bombers')
    const bombers = { tactical: 0, strategic: 1 }
    const rules = rulesFor(table.state, 'britain', 'germany').buildings
    expect(raidOdds(rules, { kind: 'major-complex', damage: 0 }, bombers).meanDamage).toBeCloseTo(
      (5 / 6) * (161 / 36 + 2),
    )
    table.play('raid', {
      place: 'united-kingdom',
      strikes: [
        { kind: 'rolled', building: 'major-complex', bombers, defenceDice: [4], bombDice: [2, 5] },
      ],
    })
    expect(table.building('united-kingdom', 'major-complex').damage).toBe(7)
  })
})
