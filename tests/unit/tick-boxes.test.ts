import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { objectivesOf } from '@/core/economy/objectives'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { migrated } from '@/formats/migrations/migrate'
import { globalTable } from '../support/table'

function pays(table, id) {
  const { player } = GLOBAL_1940.objectives.find((objective) => objective.id === id)
  return objectivesOf(table.state, table.player(player)).find(
    ({ objective }) => objective.id === id,
  ).amount
}
const takes = (table, power, place) => table.until(power).play('capture', { place })
const takenOver = (owners) =>
  globalTable(
    {},
    {
      start: { round: 2, player: 'germany' },
      places: GLOBAL_1940_SETUP.places.map((place) => ({
        ...place,
        owner: owners[place.id] ?? place.owner,
      })),
    },
  )
const ticked = (objective, answer = true) => ({ answers: [{ objective, answer }] })
const warWith = (power) => ({ wars: [{ with: power, atWar: true }] })
const japan = () => globalTable().until('japan')

describe("Japan's trade", () => {
  it.each([
    ['takes Kwangtung', (table) => takes(table, 'japan', 'kwangtung')],
    ['takes Java', (table) => takes(table, 'japan', 'java')],
    ['bombs India', (table) => table.raid('india', 'factory', 0)],
    ['declares on Britain', (table) => table.play('end-turn', warWith('britain'))],
    [
      'has lost French Indo China again',
      (table) => takes(takes(table, 'japan', 'french-indo-china'), 'china', 'french-indo-china'),
    ],
    [
      'takes Kwangtung after ticking the box',
      (table) =>
        takes(
          table
            .play('end-turn', ticked('japan-trade', false))
            .until('japan')
            .play('end-turn', ticked('japan-trade')),
          'japan',
          'kwangtung',
        ),
    ],
  ])('ends when it %s', (_, play) => {
    expect([pays(japan(), 'japan-trade'), pays(play(japan()), 'japan-trade')]).toEqual([10, 0])
  })

  it('is not collected in the turn that declares the war', () => {
    expect(japan().play('end-turn', warWith('britain')).player('japan').treasury).toBe(26 + 26)
  })

  it('goes on when Britain began the war, or the players say that it provoked one', () => {
    const attacked = globalTable().until('britain').play('end-turn', warWith('japan'))
    const provoked = japan().play('end-turn', { ...warWith('britain'), ...ticked('japan-trade') })
    expect(
      [attacked, provoked].map((table) => pays(takes(table, 'japan', 'kwangtung'), 'japan-trade')),
    ).toEqual([10, 10])
  })

  it.each([[['japan', 'britain']], [['britain', 'japan']]])(
    'starts unticked in a game taken over with the war %j',
    (war) => {
      expect(pays(globalTable({}, { wars: [war] }), 'japan-trade')).toBe(0)
    },
  )

  it('has ended for good in a game taken over with French Indo China Japanese', () => {
    const table = takenOver({ 'french-indo-china': 'japan' })
    expect(pays(table, 'japan-trade')).toBe(0)
    expect(pays(takes(table, 'china', 'french-indo-china'), 'japan-trade')).toBe(0)
  })
})

describe("Germany's ore", () => {
  it.each([
    [0, [['britain', 'sweden']]],
    [0, [['germany', 'spain']]],
    [0, [['italy', 'turkey']]],
    [
      0,
      [
        ['germany', 'spain'],
        ['britain', 'spain'],
      ],
    ],
    [
      5,
      [
        ['britain', 'spain'],
        ['germany', 'turkey'],
      ],
    ],
    [
      5,
      [
        ['germany', 'spain'],
        ['germany', 'sweden'],
      ],
    ],
    [
      5,
      [
        ['britain', 'sweden'],
        ['germany', 'sweden'],
      ],
    ],
    [5, [['germany', 'yugoslavia']]],
  ])('pays %i after the captures %j', (amount, captures) => {
    const table = captures.reduce(
      (last, [power, place]) => takes(last, power, place),
      globalTable(),
    )
    expect(pays(table, 'germany-ore')).toBe(amount)
  })

  it('goes on when Japan takes Soviet Mongolia, or the Allies had attacked before the take-over', () => {
    const mongolia = takes(globalTable().give('ussr', 'buyant-uhaa'), 'japan', 'buyant-uhaa')
    const second = takes(takenOver({ spain: 'usa' }), 'germany', 'turkey')
    const first = takes(takenOver({ ulaanbaatar: 'ussr' }), 'germany', 'turkey')
    expect([mongolia, second, first].map((table) => pays(table, 'germany-ore'))).toEqual([5, 5, 0])
  })

  it('cannot be ticked while the Allies hold Sweden', () => {
    const table = takenOver({ sweden: 'britain' }).play('end-turn', ticked('germany-ore'))
    expect(table.player('germany').treasury).toBe(30 + 30 + 5)
  })

  it('starts unticked in a game taken over with Spain in Axis hands, and not for Soviet Mongolia', () => {
    expect(
      [{ spain: 'italy' }, { ulaanbaatar: 'ussr' }].map((owners) =>
        pays(takenOver(owners), 'germany-ore'),
      ),
    ).toEqual([0, 5])
  })
})

describe('a unit that was ticked as standing somewhere', () => {
  it('is gone from France once the Axis holds it, and stays gone when another frees it', () => {
    const table = globalTable()
      .until('usa')
      .play('end-turn', { ...warWith('germany'), ...ticked('usa-france') })
    expect(pays(table, 'usa-france')).toBe(5)
    expect(pays(takes(table, 'germany', 'france'), 'usa-france')).toBe(0)
    expect(pays(takes(table, 'britain', 'france'), 'usa-france')).toBe(0)
  })

  it('is not back in Egypt when its owner is changed by hand', () => {
    const table = takes(globalTable(), 'germany', 'egypt').play('end-turn', ticked('germany-egypt'))
    expect(pays(table.give('britain', 'egypt').give('italy', 'egypt'), 'germany-egypt')).toBe(0)
  })

  it('is not back in Egypt when Italy retakes it', () => {
    const table = takes(globalTable(), 'germany', 'egypt').play('end-turn', ticked('germany-egypt'))
    expect(pays(table, 'germany-egypt')).toBe(5)
    expect(pays(takes(takes(table, 'britain', 'egypt'), 'italy', 'egypt'), 'germany-egypt')).toBe(0)
  })
})

describe('the rules of a format 1 game', () => {
  const { games } = JSON.parse(
    readFileSync('tests/fixtures/format-1/global-1940.backup.json', 'utf8'),
  )
  const old = games.find(({ game }) => game.rules.objectives).game
  const questions = (objectives) =>
    objectives.map(({ id, ask, holdings }) => ({ id, ask, holdings }))

  it("are given today's conditions", () => {
    const { rules } = migrated('game', old, 1)
    expect(questions(old.rules.objectives)).not.toEqual(questions(GLOBAL_1940.objectives))
    expect([questions(rules.objectives), rules.wars]).toEqual([
      questions(GLOBAL_1940.objectives),
      GLOBAL_1940.wars,
    ])
  })

  it('are given them too where a house rule stored the objectives again', () => {
    const sections = { dormant: { objectives: old.rules.objectives } }
    const step = {
      id: 'step',
      action: { kind: 'change-rules', changes: [] },
      effects: [{ kind: 'rules-changed', rule: 'house-rules', sections }],
      waived: [],
    }
    const entry = (fields) =>
      migrated('entry', { id: 'entry', device: 'd', at: 0, parent: null, ...fields }, 1)
    const { replace, insert } = entry({
      kind: 'correct',
      subject: 'step',
      strike: [],
      replace: [step],
      insert: { before: 'step', step },
    })
    for (const { effects } of [entry({ kind: 'act', step }).step, replace[0], insert.step])
      expect(questions(effects[0].sections.dormant.objectives)).toEqual(
        questions(GLOBAL_1940.objectives),
      )
  })
})
