import fc from 'fast-check'
import { beforeAll, describe, expect, it } from 'vitest'
import { decide } from '@/core/actions/decide'
import { rematchRules, rematchSetup } from '@/core/ledger/rematch'
import { sum } from '@/core/model/lists'
import { armyCost } from '@/core/queries/armies'
import { suggestedLimit } from '@/core/unit-points/point-limit'
import { loadAllMessages } from '@/text/i18n'
import { reportText } from '@/text/sentences/report'
import { Battle, battleSetup, squadron } from '../support/battle'
import { randomBattles } from '../support/random-battle'
import { playOut } from '../support/random-play'
import { RED } from '../support/table'

const UNIT = 'p2-0'
const against = (...units) => new Battle().agree(1500).field(RED, units)
const score = (battle) => battle.totals[0]
const tanks = (count) => squadron('Tanks', ...Array(count).fill({ cost: 100, hullPoints: 3 }))
const codes = (battle, action) => decide(battle.state, action).objections.map(({ code }) => code)

beforeAll(loadAllMessages)

describe('a mark', () => {
  it('scores a unit whose size is not known, and a unit of a paper list', () => {
    const battle = against({ cost: 185 }).mark(UNIT, 'half')
    battle.record({ kind: 'quick-score', player: RED, unit: 'q', cost: 75, loss: 'half' })
    battle.record({ kind: 'quick-score', player: 'p1', unit: 'r', cost: 87.5, loss: 'destroyed' })
    expect(battle.totals).toEqual([92 + 37, 87.5])
  })

  it('leaves a count alone that already says the same', () => {
    const battle = against({ cost: 185, models: 10 }).count(UNIT, { lost: 7 })
    expect(codes(battle, { kind: 'mark-unit', unit: UNIT, loss: 'half' })).toEqual(['no-change'])
  })

  it('brings back a unit that had fled, but keeps an exemption', () => {
    const battle = against({ cost: 100, models: 4 }).count(UNIT, { lost: 0, fate: 'falling-back' })
    expect(score(battle.mark(UNIT, 'half'))).toBe(50)
    expect(score(battle.count(UNIT, { lost: 1, fate: 'excused' }))).toBe(0)
    expect(battle.mark(UNIT, 'half').sheet.scores[0].lines[0].condition.fate).toBe('excused')
  })

  it('cannot halve a model of one Wound', () => {
    const battle = against({ cost: 45, models: 1, wounds: 1 })
    expect(codes(battle, { kind: 'mark-unit', unit: UNIT, loss: 'half' })).toEqual(['malformed'])
  })

  it('survives an edit as what it came to', () => {
    const battle = against({ cost: 100, models: 10 }).count(UNIT, { lost: 5 })
    const edit = (profile) =>
      battle.record({ kind: 'edit-unit', unit: UNIT, profiles: [{ name: '', ...profile }] })
    expect(score(edit({ cost: 120, models: 12 }))).toBe(0)
    expect(score(edit({ cost: 120, models: 4 }))).toBe(120)
    expect(score(edit({ cost: 90, wounds: 9 }))).toBe(90)
  })
})

describe('a squadron', () => {
  it('is marked with one tap, and a later tap overrules a count', () => {
    const battle = against(tanks(3))
    expect(score(battle.mark(UNIT, 'half'))).toBe(150)
    for (const part of [0, 1, 2]) battle.count(UNIT, { lost: 3 }, part)
    expect(score(battle)).toBe(300)
    expect(score(battle.mark(UNIT, 'half'))).toBe(150)
    expect(score(battle.mark(UNIT, null))).toBe(0)
  })

  it('that is marked half and abandons its survivor is destroyed, and the survivor is not', () => {
    const battle = against(tanks(3)).mark(UNIT, 'half').abandon(UNIT, 0)
    expect(battle.sheet.scores[0].lines.map(({ as, points }) => [as, points])).toEqual([
      ['squadron', 200],
      ['abandoned', 0],
    ])
    expect(score(battle.abandon(UNIT, 0, false))).toBe(150)
  })

  it.each([
    [3, { lost: 'all' }],
    [3, { lost: 'half' }],
    [2, { lost: 0, fate: 'off-table' }],
  ])('of %d with %j scores as before once an abandoned vehicle is back', (size, condition) => {
    const battle = against(tanks(size)).count(UNIT, condition)
    const before = score(battle)
    expect(score(battle.abandon(UNIT, 0).abandon(UNIT, 0, false))).toBe(before)
  })

  it('keeps what a mark said when a vehicle is then counted', () => {
    expect(score(against(tanks(3)).mark(UNIT, 'half').count(UNIT, { lost: 1 }, 2))).toBe(150)
  })

  it('passes its fate to its last vehicle, and not to the one that it left', () => {
    const battle = against(tanks(2)).count(UNIT, { lost: 0, fate: 'off-table' }).abandon(UNIT, 1)
    expect(battle.sheet.scores[0].lines.map(({ points }) => points)).toEqual([100, 0])
  })

  it('that is declared shares its cost evenly and keeps its losses', () => {
    const battle = against({ cost: 100, models: 3 }).count(UNIT, { lost: 2 })
    expect(score(battle.record({ kind: 'declare-squadron', unit: UNIT, size: 3 }))).toBe(50)
    expect(score(battle.abandon(UNIT, 2).mark(UNIT, 'destroyed', { part: 2 }))).toBe(100)
  })

  it('is joined from single vehicles, each with its own cost and damage', () => {
    const battle = against({ cost: 60, hullPoints: 3 }, { cost: 71, hullPoints: 3 })
    battle.mark(UNIT, 'destroyed').record({ kind: 'join-squadron', units: [UNIT, 'p2-1'] })
    expect(score(battle)).toBe(65)
    expect(score(battle.record({ kind: 'separate-unit', unit: UNIT, stem: 's' }))).toBe(60)
  })
})

describe('regrouping', () => {
  it('adds up the losses of squads that are combined, and of combat squads that rejoin', () => {
    const battle = against(
      { cost: 65, models: 10 },
      { cost: 70, models: 10 },
      { cost: 175, models: 10 },
    )
    battle.mark(UNIT, 'destroyed').record({ kind: 'combine-squads', units: [UNIT, 'p2-1'] })
    expect(score(battle)).toBe(67)
    battle.record({ kind: 'split-squad', unit: 'p2-2' }).mark('p2-2', 'destroyed', { part: 1 })
    expect(score(battle)).toBe(67 + 87.5)
    expect(score(battle.record({ kind: 'separate-unit', unit: 'p2-2', stem: 's' }))).toBe(67 + 87)
  })

  it('marks both combat squads as the whole stood, and makes no count out of marks', () => {
    const battle = against(
      { cost: 200, models: 10 },
      { cost: 65, models: 10 },
      { cost: 71, models: 10 },
    ).count(UNIT, { lost: 6 })
    expect(score(battle.record({ kind: 'split-squad', unit: UNIT }))).toBe(100)
    battle
      .mark('p2-1', 'half')
      .mark('p2-2', 'destroyed')
      .record({ kind: 'combine-squads', units: ['p2-1', 'p2-2'] })
    expect(battle.sheet.scores[0].lines.at(-1)).toMatchObject({
      condition: { lost: 'half' },
      points: 68,
    })
  })

  it('takes squads of unknown size to be alike', () => {
    const battle = against({ cost: 60 }, { cost: 70 }).mark(UNIT, 'destroyed')
    expect(score(battle.record({ kind: 'combine-squads', units: [UNIT, 'p2-1'] }))).toBe(65)
  })

  it('takes only different plain units of one army', () => {
    const battle = against({ cost: 5, models: 1 }, tanks(2)).field('p1', [{ cost: 5 }])
    for (const other of [UNIT, 'p2-1', 'p1-0', 'none'])
      expect(codes(battle, { kind: 'combine-squads', units: [UNIT, other] })).toEqual(['malformed'])
    expect(codes(battle, { kind: 'split-squad', unit: UNIT })).toEqual(['malformed'])
  })

  it('never changes what an army costs, nor gives two units one id, in random play', () => {
    const EDITS = /^(field-army|remove-army|add-unit|edit-unit|remove-unit|quick-score)$/
    const check = (game) =>
      void playOut(game, ({ table: { state }, entry, before }) => {
        const ids = state.armies.flatMap(({ units }) => units.map(({ id }) => id))
        expect(new Set(ids).size).toBe(ids.length)
        if (entry.kind === 'act' && !EDITS.test(entry.step.action.kind))
          expect(sum(state.armies, armyCost)).toBe(sum(before.armies, armyCost))
      })
    fc.assert(fc.property(randomBattles, check), { seed: 6, numRuns: 100 })
  })
})

describe('sides', () => {
  it('add up the armies of a team', () => {
    const battle = new Battle(battleSetup('a', 'b', 'a', 'b'))
    for (const player of ['p1', 'p2', 'p3', 'p4']) battle.field(player, [{ cost: 740 }])
    battle.mark('p2-0', 'half').mark('p4-0', 'destroyed').mark('p3-0', 'half').bonus('b', -20)
    expect([battle.totals, battle.state.rules.unitPoints.pointLimit]).toEqual([[1110, 350], 1500])
  })

  it('beyond two are each credited with what they inflicted', () => {
    const battle = new Battle(battleSetup('a', 'b', 'c')).field(RED, [{ cost: 100 }, { cost: 60 }])
    battle.mark(UNIT, 'destroyed', { by: 'c' }).mark('p2-1', 'half', { by: 'a' })
    expect(battle.totals).toEqual([30, 0, 100])
    expect(codes(battle, { kind: 'mark-unit', unit: UNIT, loss: 'half', by: 'b' })).toEqual([
      'malformed',
    ])
  })
})

describe('the point limit', () => {
  it.each([
    [1995, undefined, 2000],
    [1845, undefined, 1850],
    [1020, 1000, 1000],
    [1480, 1650, 1650],
    [170, 3000, 200],
    [1715, 500, 1750],
    [765, 1000, 1000],
    [1010, 2000, 1000],
  ])('for %d points with a stated limit of %s is suggested as %d', (total, limit, suggested) => {
    expect(suggestedLimit([[{ total, limit }], [{ total: 50 }]])).toBe(suggested)
  })

  it('follows the lists until it is agreed, and must be agreed before the finish', () => {
    const battle = new Battle().field('p1', [{ cost: 990 }])
    const limit = () => battle.state.rules.unitPoints.pointLimit
    expect([limit(), codes(battle, { kind: 'finish' })]).toEqual([1000, ['limit-unagreed']])
    battle.agree(1000).field(RED, [{ cost: 2000 }])
    expect([limit(), codes(battle, { kind: 'finish' })]).toEqual([1000, []])
  })

  it('is met exactly by fractional costs', () => {
    const battle = against({ cost: 149.7 }, { cost: 0.1 }, { cost: 0.2 })
    for (const index of [0, 1, 2]) battle.mark(`p2-${index}`, 'destroyed')
    expect(battle.sheet.verdict).toMatchObject({ lead: 150, onTheLine: true, winner: 'a' })
  })
})

describe('a finished battle', () => {
  const played = () =>
    against(
      { name: 'Levy', cost: 185, models: 10 },
      { name: 'Levy', cost: 90, models: 5 },
      tanks(3),
      { name: 'Duke', cost: 130, wounds: 3 },
    )
      .count(UNIT, { lost: 6 })
      .count('p2-1', { lost: 0, fate: 'falling-back' })
      .count('p2-2', { lost: 2 }, 1)
      .abandon('p2-2', 1)
      .record({ kind: 'add-bonus', bonus: { id: 'b', side: 'b', points: -25, label: 'Late' } })
      .record({ kind: 'finish' })

  it("is shared as text with every unit's line and reason", () => {
    const [sheet] = reportText('Round 2', played().ledger).split('\n\nTurning points')
    expect(sheet.split('\n')).toEqual([
      'Round 2',
      expect.stringMatching(/^Unit Points · /),
      'Blue won, 232 to −25',
      'Limit 1,500 points · lead 257 · draw under 150',
      '',
      'Blue scores 232 · vs Host',
      '+92  Levy #1 – 6 of 10 models lost: half of 185 pts, rounded down',
      '+90  Levy #2 – Falling back: all 90 pts',
      '0  Tanks – Above half strength (200 pts)',
      '+50  Tanks, vehicle 2, abandoned – 2 of 3 Hull Points lost: half of 100 pts',
      '0  Duke – Above half strength (130 pts)',
      '',
      'Red scores −25',
      '−25  Late – Penalty',
    ])
  })

  it('gives a rematch the same armies and limit, at full strength', () => {
    const { ledger } = played()
      .record({ kind: 'reopen' })
      .record({ kind: 'split-squad', unit: UNIT })
    const rematch = new Battle(rematchSetup(ledger), rematchRules(ledger).unitPoints)
    expect([rematch.totals, rematch.state.limitAgreed]).toEqual([[0, 0], true])
    expect(rematch.sheet.scores[0].lines.map(({ cost }) => cost)).toEqual([185, 90, 300, 130])
  })
})
