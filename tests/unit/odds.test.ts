import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { strikeDamage } from '@/core/actions/raid'
import { typesFor } from '@/core/odds/battle'
import { battleOdds, OUTCOMES } from '@/core/odds/battle-odds'
import { hitSpread } from '@/core/odds/dice'
import { raidOdds } from '@/core/queries/raid-odds'
import { GLOBAL_1940 } from '@/core/rulesets/global-1940/standard'
import { playBattle, seededDie } from '../support/dice-battle'
import { solve, UNITS } from '../support/odds-adapter'

/** "2 tank, 1 fighter" */
const troops = (text) => text.split(', ').map((each) => [each.split(' ')[1], parseInt(each)])
const oddsOf = (at, attacker, defender, options) =>
  solve({ at, attacker: troops(attacker), defender: troops(defender), ...options }).odds
const near = (figures) =>
  Object.fromEntries(
    Object.entries(figures).map(([key, value]) => [key, expect.closeTo(value, 10)]),
  )

function forces(at, side, most) {
  const ids = typesFor(UNITS, at, side).map(({ id }) => id)
  if (at === 'land' && side === 'attacker') ids.push('battleship', 'cruiser')
  return fc.array(fc.tuple(fc.constantFrom(...ids), fc.integer({ min: 1, max: most })), {
    minLength: 2,
    maxLength: 4,
  })
}

const battles = (at, most) =>
  fc.noBias(
    fc.record({
      at: fc.constant(at),
      attacker: forces(at, 'attacker', most),
      defender: forces(at, 'defender', most),
      keepLandUnit: fc.boolean(),
      landed: fc.constantFrom(undefined, 0, 1, 2),
      rounds: fc.constantFrom(undefined, undefined, undefined, 1, 2, 3),
    }),
  )

function figuresOf({ attacker, defender, ...chances }) {
  const meanLeft = ({ survivors }) =>
    survivors.reduce(
      (mean, { troops, chance }) =>
        mean + chance * troops.reduce((all, { count }) => all + count, 0),
      0,
    )
  return {
    ...chances,
    attackerLoss: attacker.meanLoss,
    defenderLoss: defender.meanLoss,
    attackerUnits: meanLeft(attacker),
    defenderUnits: meanLeft(defender),
  }
}

describe('the odds of a battle', () => {
  it.each([
    ['a fighter cannot find a submarine', ['sea', '1 fighter', '1 submarine'], { stalemate: 1 }],
    [
      'transports alone are lost at once',
      ['sea', '1 submarine', '3 transport', { rounds: 1 }],
      { win: 1 },
    ],
    ['transports cannot sink transports', ['sea', '1 transport', '1 transport'], { stalemate: 1 }],
    ['a carrier has no attack', ['sea', '1 carrier', '1 transport'], { stalemate: 1 }],
    ['AAA alone fires, and is then lost', ['land', '1 fighter', '1 aaa'], { win: 5 / 6, takes: 0 }],
    ['AAA fires at three planes', ['land', '4 fighter', '1 aaa'], { win: 1 }],
    [
      'submarines strike together',
      ['sea', '1 submarine', '1 submarine', { rounds: 1 }],
      { mutual: 2 / 36 },
    ],
    [
      'a fighter lifts a tactical bomber',
      ['land', '1 fighter, 1 tactical-bomber', '1 infantry', { rounds: 1 }],
      { stopped: (3 / 6) * (2 / 6) },
    ],
    [
      'one ship, the best, bombards for one landed unit',
      ['land', '1 infantry, 1 cruiser, 1 battleship', '1 infantry', { rounds: 1 }],
      { win: (1 - (5 / 6) * (2 / 6)) * (4 / 6) },
    ],
  ])('%s', (_, battle, expected) => {
    expect(oddsOf(...battle)).toMatchObject(near(expected))
  })

  it('loses transports behind submarines that cannot shield them from planes', () => {
    const { stalemate, defender } = oddsOf('sea', '1 fighter', '1 submarine, 2 transport', {
      rounds: 1,
    })
    expect([stalemate, defender.meanLoss]).toEqual([1, 14])
    expect(defender.survivors).toEqual([{ troops: [{ unit: 'submarine', count: 1 }], chance: 1 }])
  })

  it('takes the place whenever it wins, if a land unit is kept to the last', () => {
    const battle = ['land', '2 infantry, 2 fighter', '3 infantry']
    const [plain, keeping] = [oddsOf(...battle), oddsOf(...battle, { keepLandUnit: true })]
    expect(plain.takes).toBeLessThan(plain.win - 0.1)
    expect(keeping.takes).toBe(keeping.win)
  })

  it('counts losses at the game’s own prices', () => {
    const dear = UNITS.map((type) => ({ ...type, cost: 100 }))
    const { attacker } = solve(
      { at: 'land', attacker: [['infantry', 1]], defender: [['infantry', 1]] },
      dear,
    ).odds
    expect(attacker.meanLoss).toBeCloseTo(75, 10)
  })

  it('is refused past 300 units a side', () => {
    const against = (count) =>
      solve({
        at: 'land',
        attacker: [['tank', 1]],
        defender: [
          ['infantry', count],
          ['aaa', 1],
        ],
      })
    expect(against(299).odds.loss).toBeCloseTo(1, 10)
    expect(against(300)).toEqual({ refused: 'too-many' })
  })

  it.each(['land', 'sea'])('comes out the same round by round as summed at once, at %s', (at) => {
    const agrees = (battle) => {
      const whole = solve({ ...battle, rounds: undefined }).odds
      expect(OUTCOMES.reduce((total, outcome) => total + whole[outcome], 0)).toBeCloseTo(1, 10)
      const stepped = figuresOf(solve({ ...battle, rounds: 400 }).odds)
      for (const [key, figure] of Object.entries(figuresOf(whole)))
        expect(figure, key).toBeCloseTo(stepped[key], 8)
    }
    fc.assert(fc.property(battles(at, 3), agrees), { seed: 7, numRuns: 40 })
  })

  it.each(['land', 'sea'])('agrees with the dice on random battles at %s', (at) => {
    const PLAYS = 2500
    const die = seededDie(1940)
    for (const battle of fc.sample(battles(at, 2), { seed: 11, numRuns: 45 })) {
      const plays = Array.from({ length: PLAYS }, () => playBattle(UNITS, battle, die))
      for (const [key, exact] of Object.entries(figuresOf(solve(battle).odds))) {
        const mean = plays.reduce((total, play) => total + play[key], 0) / PLAYS
        const variance = plays.reduce((total, play) => total + (play[key] - mean) ** 2, 0) / PLAYS
        // Four and a half standard errors, and room for what is too rare to have come up.
        const room = 4.5 * Math.sqrt(variance / PLAYS) + (key.endsWith('Loss') ? 60 : 6) / PLAYS
        expect(Math.abs(mean - exact), `${key} of ${JSON.stringify(battle)}`).toBeLessThan(room)
      }
    }
  })
})

describe('the odds of a volley', () => {
  it('are binomial, and add up across firepowers', () => {
    const outOf = (ways, total) => ways.map((each) => expect.closeTo(each / total, 12))
    expect(hitSpread([{ dice: 4, hitsOn: 2 }])).toEqual(outOf([16, 32, 24, 8, 1], 81))
    expect(
      hitSpread([
        { dice: 1, hitsOn: 1 },
        { dice: 1, hitsOn: 3 },
        { dice: 5, hitsOn: 0 },
      ]),
    ).toEqual(outOf([5, 6, 1], 12))
  })
})

describe('the odds of a raid', () => {
  it('are those of every throw of the dice, under house rules', () => {
    const rules = {
      ...GLOBAL_1940.buildings,
      types: GLOBAL_1940.buildings.types.map((type) => ({ ...type, stopsAt: 7, maxDamage: 12 })),
      bombing: { bonus: { tactical: 1, strategic: 3 }, defenceHitsOn: 2 },
    }
    const bombers = { tactical: 1, strategic: 1 }
    const spread = Array(13).fill(0)
    for (let throws = 0; throws < 6 ** 4; throws++) {
      const dice = [0, 1, 2, 3].map((place) => 1 + (Math.floor(throws / 6 ** place) % 6))
      const defenceDice = dice.slice(0, 2)
      const bombDice = dice.slice(2, 2 + defenceDice.filter((die) => die > 2).length)
      const damage = strikeDamage(rules, { kind: 'rolled', bombers, defenceDice, bombDice })
      spread[Math.min(12, 2 + damage)] += 1 / 6 ** 4
    }
    expect(raidOdds(rules, { kind: 'naval-base', damage: 2 }, bombers)).toMatchObject({
      damage: spread.map((chance) => expect.closeTo(chance, 12)),
      ...near({
        destroyed: spread[12],
        stopped: spread.slice(7).reduce((a, b) => a + b),
        meanDowned: 2 / 3,
      }),
    })
  })
})

describe('a fleet of submarines and planes', () => {
  const fleet = (count) => [
    { unit: 'submarine', count },
    { unit: 'fighter', count },
  ]
  const solved = (count) =>
    battleOdds(GLOBAL_1940.production.units, {
      at: 'sea',
      attacker: fleet(count),
      defender: fleet(count),
    })

  it('is refused at 150 of each, and answered at 8', () => {
    const { win, loss, mutual, stalemate } = solved(8).odds
    expect(win + loss + mutual + stalemate).toBeCloseTo(1, 9)
    expect(solved(150)).toEqual({ refused: 'too-intricate' })
  })

  it('loses under a millionth of its chances in a battle of 600 units', () => {
    const side = ['submarine', 'destroyer', 'battleship'].map((unit) => ({ unit, count: 100 }))
    const { odds } = battleOdds(GLOBAL_1940.production.units, {
      at: 'sea',
      attacker: side,
      defender: side,
    })
    expect(Math.abs(1 - odds.win - odds.loss - odds.mutual - odds.stalemate)).toBeLessThan(1e-6)
  })
})
