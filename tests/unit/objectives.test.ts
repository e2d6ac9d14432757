import { describe, expect, it } from 'vitest'
import { claimedBefore, objectivesOf } from '@/core/economy/objectives'
import { statesByRound } from '@/core/ledger/history'
import { atWar } from '@/core/model/state'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { mayDeclareOn } from '@/core/wars/wars'
import { globalTable } from '../support/table'

const PERIMETER = ['guam', 'midway', 'wake-island', 'gilbert-islands', 'solomon-islands']
const NORTH_AFRICA = ['morocco', 'algeria', 'tunisia', 'alexandria']

/** An objective, what it pays once `meets` is so, and one change to that which leaves it nothing. */
const CASES = [
  ['germany-trade', 5, {}, { war: 'ussr' }],
  [
    'germany-cities',
    10,
    { war: 'ussr', germany: ['novgorod', 'russia'], italy: ['volgograd'] },
    { war: null },
  ],
  ['germany-caucasus', 5, { war: 'ussr', italy: ['caucasus'] }, { italy: [] }],
  ['germany-egypt', 5, { italy: ['egypt'], answer: true }, { answer: undefined }],
  ['germany-ore', 5, {}, { italy: ['norway'] }],
  ['germany-oil', 4, { germany: ['iraq', 'persia'] }, { germany: [] }],
  ['ussr-lend-lease', 5, { war: 'italy', answer: true }, { germany: ['archangel'] }],
  [
    'ussr-expansion',
    9,
    { war: 'germany', ussr: ['poland', 'finland', 'libya', 'korea'] },
    { war: 'japan' },
  ],
  ['ussr-berlin', 10, { war: 'germany', ussr: ['germany'] }, { ussr: [], usa: ['germany'] }],
  ['japan-trade', 10, {}, { answer: false }],
  ['japan-perimeter', 5, { war: 'usa', japan: PERIMETER }, { japan: PERIMETER.slice(1) }],
  [
    'japan-centres',
    10,
    { war: 'britain', japan: ['india'], italy: ['hawaiian-islands'] },
    { war: null },
  ],
  [
    'japan-indies',
    5,
    { war: 'britain', japan: ['sumatra', 'java', 'borneo', 'celebes'] },
    { japan: ['sumatra', 'java', 'borneo'] },
  ],
  ['usa-mainland', 10, { war: 'japan' }, { war: null }],
  ['usa-pacific', 5, { war: 'japan' }, { japan: ['aleutian-islands'] }],
  ['usa-americas', 5, { war: 'germany' }, { germany: ['west-indies'] }],
  ['usa-philippines', 5, { war: 'japan' }, { japan: ['philippines'] }],
  ['usa-france', 5, { war: 'germany', answer: true }, { answer: undefined }],
  ['china-burma-road', 6, {}, { japan: ['yunnan'] }],
  ['uk-empire', 5, {}, { italy: ['malta'] }],
  ['uk-far-east', 5, { war: 'japan' }, { japan: ['kwangtung'] }],
  ['italy-med', 5, { answer: true }, { answer: undefined }],
  ['italy-empire', 5, { italy: ['greece', 'egypt'], germany: ['gibraltar'] }, { germany: [] }],
  ['italy-africa', 5, { germany: NORTH_AFRICA }, { britain: ['tobruk'] }],
  ['italy-oil', 2, { italy: ['iraq'] }, { italy: [], germany: ['iraq'] }],
  ['anzac-home', 5, { war: 'japan', usa: ['malaya'] }, { usa: [], japan: ['malaya'] }],
  ['anzac-perimeter', 5, { war: 'japan', usa: ['dutch-new-guinea'] }, { usa: [] }],
]

/** What the objective pays when its power collects. */
function paid(id, { war, answer, ...holdings }) {
  const { player } = GLOBAL_1940.objectives.find((objective) => objective.id === id)
  const table = globalTable({}, { start: { round: 1, player } })
  for (const [owner, places] of Object.entries(holdings)) table.give(owner, ...places)
  table.play('end-turn', {
    wars: war ? [{ with: war, atWar: true }] : [],
    answers: answer === undefined ? [] : [{ objective: id, answer }],
  })
  return (
    table.entries
      .at(-1)
      .step.effects.find(({ kind, objective }) => kind === 'money' && objective === id)?.amount ?? 0
  )
}

const standing = (table, power, id) =>
  objectivesOf(table.state, table.player(power)).find(({ objective }) => objective.id === id)

describe('national objectives', () => {
  it('are each tested', () => {
    expect(GLOBAL_1940.objectives.map(({ id }) => id)).toEqual([
      ...CASES.map(([id]) => id),
      'france-liberation',
    ])
    expect(GLOBAL_1940.objectives).toHaveLength(28)
  })

  it.each(CASES)('%s pays %i, and nothing once a condition fails', (id, amount, meets, fails) => {
    expect([paid(id, meets), paid(id, { ...meets, ...fails })]).toEqual([amount, 0])
  })

  it("france-liberation is a reminder on Paris's first liberation, and pays nothing", () => {
    const table = globalTable()
    const reminds = (power) => {
      table.until(power).play('capture', { place: 'france' })
      return table.entries
        .at(-1)
        .step.effects.some(({ objective }) => objective === 'france-liberation')
    }
    expect(['germany', 'britain', 'italy', 'france'].map(reminds)).toEqual([
      false,
      true,
      false,
      false,
    ])
    expect(standing(table, 'france', 'france-liberation')).toBeUndefined()
  })

  it('pay for Berlin once', () => {
    const table = globalTable().until('ussr').play('capture', { place: 'germany' })
    expect(standing(table, 'ussr', 'ussr-berlin').amount).toBe(10)
    expect(standing(table.endTurns(8), 'ussr', 'ussr-berlin')).toMatchObject({
      amount: 0,
      lacks: 'claimed',
    })
  })

  it('do not pay for Berlin again in a game that is taken over', () => {
    const claimed = claimedBefore(globalTable().give('ussr', 'germany').state)
    const table = globalTable({}, { claimed }).until('ussr').play('capture', { place: 'germany' })
    expect(standing(table, 'ussr', 'ussr-berlin').lacks).toBe('claimed')
    expect(claimedBefore(globalTable().state)).toEqual([])
  })

  it("end Japan's trade with America when it takes French Indo China", () => {
    const table = globalTable().until('japan').play('capture', { place: 'french-indo-china' })
    expect(standing(table, 'japan', 'japan-trade').lacks).toBe('answer')
  })

  it('remember their last answer', () => {
    const table = globalTable().play('end-turn', {
      answers: [{ objective: 'germany-ore', answer: false }],
    })
    expect(table.endTurns(8).player('germany').treasury).toBe(30 + 35 + 35)
  })

  it('can be switched off', () => {
    expect(globalTable({ objectives: undefined }).endTurns(1).player('germany').treasury).toBe(60)
  })
})

describe('collecting', () => {
  it.each([
    [7, 63],
    [99, 30],
  ])(
    'takes a convoy loss of %i from the income and never from the treasury',
    (convoyLoss, treasury) => {
      expect(globalTable().play('end-turn', { convoyLoss }).player('germany').treasury).toBe(
        treasury,
      )
    },
  )

  it('leaves a state for each round to chart', () => {
    const table = globalTable()
      .play('capture', { place: 'france' })
      .endTurns(8)
      .play('capture', { place: 'ukraine' })
    const held = ({ places }) => places.filter(({ owner }) => owner === 'germany').length
    const history = statesByRound(table.ledger)
    expect(
      history.map(({ round, state }) => [round, held(state) - held(history[0].state)]),
    ).toEqual([
      [null, 0],
      [1, 1],
      [2, 2],
    ])
  })
})

describe('wars', () => {
  const begun = (table) => table.state.wars.slice(GLOBAL_1940_SETUP.wars.length)

  it('begin with the first capture or raid between two powers', () => {
    const table = globalTable()
      .play('capture', { place: 'france' })
      .play('capture', { place: 'baltic-states' })
    table.raid('russia', 'factory', 1).raid('eastern-united-states', 'factory', 1)
    expect(begun(table)).toEqual([
      ['germany', 'ussr'],
      ['germany', 'usa'],
    ])
  })

  it('begin with Britain when the Axis takes Dutch land, which the Allies enter in peace', () => {
    const table = globalTable().until('japan').play('capture', { place: 'java' })
    table.until('usa').play('capture', { place: 'sumatra' })
    expect(begun(table)).toEqual([['japan', 'britain']])
    expect(table.until('britain').play('capture', { place: 'java' }).place('java').owner).toBe(
      'britain',
    )
  })

  it('are switched by hand when collecting, but never between allies', () => {
    const wars = [
      { with: 'france', atWar: false },
      { with: 'italy', atWar: true },
    ]
    const { state } = globalTable().play('end-turn', { wars })
    expect([atWar(state, 'germany', 'france'), atWar(state, 'germany', 'italy')]).toEqual([
      false,
      false,
    ])
  })

  it.each([
    ['usa', 2, []],
    ['usa', 3, ['germany', 'japan', 'italy']],
    ['ussr', 3, []],
    ['ussr', 4, ['germany', 'italy']],
    ['japan', 9, []],
  ])('remind %s in round %i that it may declare on %j', (player, round, rivals) => {
    const table = globalTable({}, { start: { round, player } })
    expect(mayDeclareOn(table.state, table.player(player))).toEqual(rivals)
  })
})
