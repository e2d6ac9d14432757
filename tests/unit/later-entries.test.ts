import { beforeAll, describe, expect, it } from 'vitest'
import { actionForOrder } from '@/core/actions/move-order'
import { planCorrection, warningsIn } from '@/core/ledger/correction'
import { replay } from '@/core/ledger/ledger'
import { withItemsSent } from '@/core/production/rearranging'
import { planOrder } from '@/core/queries/order-plan'
import { resultOf } from '@/core/queries/score-sheet'
import { GLOBAL_1940 } from '@/core/rulesets/global-1940/standard'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from '@/core/rulesets/unit-points/standard'
import { loadAllMessages } from '@/text/i18n'
import { changedConsequences, revisionWords } from '@/text/sentences/corrections'
import { netChanges } from '@/text/sentences/net-changes'
import { BLUE, globalTable, RED, steps as units, Table } from '../support/table'

beforeAll(loadAllMessages)

const plan = (table, correction) => planCorrection(table.ledger, correction, 'new')
const britain = () =>
  globalTable({ objectives: undefined }, { start: { round: 1, player: 'britain' } })
const buying = (order) => ({ kind: 'buy', actor: 'britain', order })
const FOR_55 = [...units('tank', 6), ...units('infantry', 5), ...units('artillery', 1)]
const FOR_43 = FOR_55.slice(2)
const cash = (table) => table.player('britain').treasury
const placesOf = (produced) =>
  produced.reduce((counts, { place }) => ({ ...counts, [place]: (counts[place] ?? 0) + 1 }), {})
const placed = (table) => placesOf(table.player('britain').latestTurn.produced)

/** Sends one unit of the recorded order to Scotland, as the Buy sheet does. */
function sendOne(table, unit) {
  const player = table.player('britain')
  const { produced } = player.latestTurn
  const order = withItemsSent(
    produced,
    new Map([[produced.findIndex((each) => each.unit === unit), 'scotland']]),
  )
  return table.record(actionForOrder(table.state, player, order), ['capacity'])
}

/** Format 1 stored a move as the whole order, with one item pinned. */
function sendOneAsWholeOrder(table, unit) {
  const at = FOR_55.findIndex((each) => each.unit === unit)
  return table.record(buying(FOR_55.with(at, { ...FOR_55[at], place: 'scotland' })), ['capacity'])
}

describe.each([
  ['a move', sendOne],
  ['a move that format 1 stored', sendOneAsWholeOrder],
])('a purchase followed by %s', (_, send) => {
  const played = (unit) => send(britain().record(buying(FOR_55)), unit).endTurns(1)

  it.each(['infantry', 'tank'])(
    'refunds two tanks that are edited out, and still moves the %s',
    (unit) => {
      const table = played(unit)
      table.correct({ kind: 'edit', step: 'e0', action: buying(FOR_43) })
      expect([cash(table), placed(table).scotland]).toEqual([55 + 12, 1])
      expect(table.player('britain').latestTurn.produced).toHaveLength(10)
    },
  )

  it('refunds it all when it is struck, and the move goes too', () => {
    const table = played('infantry')
    expect(table.correct({ kind: 'strike', step: 'e0' }).strike).toEqual(['e0', 'e1'])
    expect([cash(table), placed(table)]).toEqual([110, {}])
  })

  it('does not buy back a unit that was moved and is edited out', () => {
    const table = played('artillery')
    table.correct({ kind: 'edit', step: 'e0', action: buying(FOR_55.slice(0, -1)) })
    expect([cash(table), placed(table).scotland]).toEqual([55 + 4, undefined])
  })
})

describe('a correction that a move cancelled in format 1', () => {
  it.each([
    [{ kind: 'edit', step: 'e0', action: buying(FOR_43) }, 12],
    [{ kind: 'strike', step: 'e0' }, 55],
  ])('refunds in full when it is made again', (correction, left) => {
    const table = sendOneAsWholeOrder(britain().record(buying(FOR_55)), 'infantry')
    const then = britain().record(buying(FOR_43)).record(table.steps[1].action, ['capacity'])
    const link = { id: 'old', parent: 'e1', device: 'd', at: 0 }
    table.entries.push({ ...link, kind: 'correct', subject: 'e0', strike: [], replace: then.steps })
    table.ledger = replay(table.ledger.game, table.entries)
    expect(cash(table)).toBe(0)
    table.correct(correction)
    expect(cash(table)).toBe(left)
  })

  it('does not ask again about the overspending that was allowed when it was first made', () => {
    const waive = ['funds', 'capacity']
    const [for66, for60] = [11, 10].map((count) => units('tank', count))
    const moved = buying(for66.with(0, { ...for66[0], place: 'scotland' }))
    const table = britain().record(buying(for66), waive).record(moved, waive)
    const then = britain().record(buying(for60), waive).record(moved, waive)
    const link = { id: 'old', parent: 'e1', device: 'd', at: 0 }
    table.entries.push({ ...link, kind: 'correct', subject: 'e0', strike: [], replace: then.steps })
    table.ledger = replay(table.ledger.game, table.entries)
    const again = plan(table, { kind: 'edit', step: 'e0', action: buying(for60) })
    expect(warningsIn(again)).toEqual([])
    table.correct({ kind: 'edit', step: 'e0', action: buying(for60) })
    expect(cash(table)).toBe(55 - 60)
  })
})

describe('a later entry', () => {
  it('that added to an order adds only that to the corrected one', () => {
    const table = britain()
      .record(buying(units('tank', 5)))
      .record(buying([...units('tank', 5), ...units('infantry', 1)]))
    table.correct({ kind: 'edit', step: 'e0', action: buying(units('tank', 3)) })
    expect(cash(table)).toBe(55 - 18 - 3)
    table.correct({ kind: 'strike', step: 'e0' })
    expect(cash(table)).toBe(55 - 3)
  })

  it('that renamed a unit does not bring back its old cost', () => {
    const list = (cost) => ({ name: 'Host', units: [{ name: 'Guard', cost, models: 5 }] })
    const fielding = (cost) => ({
      kind: 'field-army',
      army: 'host',
      player: BLUE,
      list: list(cost),
    })
    const table = new Table({ rules: UNIT_POINTS, setup: UNIT_POINTS_SETUP }).record(fielding(100))
    const { id, profile } = table.state.armies[0].units[0]
    table.record({ kind: 'edit-unit', unit: id, profiles: [{ ...profile, name: 'Veterans' }] })
    table.correct({ kind: 'edit', step: 'e0', action: fielding(120) })
    expect(table.state.armies[0].units[0].profile).toMatchObject({ name: 'Veterans', cost: 120 })
  })

  it.each([
    ['another is dropped', ['B 200', 'C 300'], 200],
    ['the list is reordered and it is repriced', ['C 300', 'New 50', 'A 100', 'B 210'], 210],
    ['it is renamed', ['Guard 200', 'C 300'], 200],
    ['it is dropped itself', ['A 100', 'C 300', 'New 50'], 0],
  ])('that marked a unit stays with that unit when %s', (_, edited, score) => {
    const fielding = (lines) => {
      const listed = lines
        .map((line) => line.split(' '))
        .map(([name, cost]) => ({ name, cost: Number(cost) }))
      return {
        kind: 'field-army',
        army: 'host',
        player: BLUE,
        list: { name: 'Host', units: listed },
      }
    }
    const table = new Table({ rules: UNIT_POINTS, setup: UNIT_POINTS_SETUP })
      .record(fielding(['A 100', 'B 200', 'C 300']))
      .record({ kind: 'mark-unit', unit: 'host-1', loss: 'destroyed' })
    for (const lines of [edited, ['Extra 5', ...edited]]) {
      table.correct({ kind: 'edit', step: 'e0', action: fielding(lines) })
      expect(resultOf(table.state).sheet.scores[1].total).toBe(score)
    }
  })

  it('that marked a vehicle stays with it when the removal of another is struck', () => {
    const vehicles = [100, 200, 300, 400].map((cost) => ({ name: 'Tank', cost }))
    const list = { name: 'Host', units: [{ name: 'Tanks', cost: 1000, vehicles }] }
    const table = new Table({ rules: UNIT_POINTS, setup: UNIT_POINTS_SETUP })
    const unit = 'host-0'
    table.record({ kind: 'field-army', army: 'host', player: BLUE, list })
    for (const part of [0, 1])
      table.record({ kind: 'abandon-vehicle', unit, part, abandoned: true })
    table
      .record({ kind: 'remove-unit', unit, part: 0 })
      .record({ kind: 'mark-unit', unit, part: 1, loss: 'destroyed' })
    const score = () => resultOf(table.state).sheet.scores[1].total
    expect(score()).toBe(200)
    table.correct({ kind: 'strike', step: 'e3' })
    expect(score()).toBe(200)
  })

  it('that moved a unit takes it from where the corrected order puts it', () => {
    const order = [...units('tank', 4), ...units('infantry', 8)]
    const moves = [{ unit: 'infantry', from: 'india', to: 'ontario', count: 1 }]
    const table = britain().record(buying(order)).play('move-order', { moves })
    table.correct({ kind: 'edit', step: 'e0', action: buying(order.slice(2)) })
    expect(placed(table)).toEqual({ 'united-kingdom': 9, ontario: 1 })
  })

  it('that an older rule decided stays as it is, unless the correction bears on it', () => {
    const objectives = GLOBAL_1940.objectives.map((each) => ({
      ...each,
      ask: each.ask && { initially: each.ask.initially },
    }))
    const old = globalTable({ objectives }).play('buy', { order: units('infantry', 2) })
    old.until('japan').play('capture', { place: 'kwangtung' }).endTurns(9)
    const table = globalTable()
    table.ledger = replay(table.ledger.game, (table.entries = old.entries))
    const action = { kind: 'buy', actor: 'germany', order: units('infantry', 1) }
    expect(table.correct({ kind: 'edit', step: 'e0', action }).replace).toHaveLength(1)
    expect(table.player('japan').treasury).toBe(26 + 2 * (29 + 10))
  })

  it('that added one building by hand does not bring back another that is struck', () => {
    const place = 'p1-south-city'
    const table = new Table()
      .play('build', { place, building: 'training-camp' })
      .record({ kind: 'edit-place', place, changes: { buildings: ['training-camp', 'air-base'] } })
    table.correct({ kind: 'strike', step: 'e0' })
    expect(table.place(place).buildings.map(({ kind }) => kind)).toEqual(['air-base'])
  })

  it('that counted blocks says that it swallows a struck loss', () => {
    const block = { owner: RED, by: 'a', unit: 'infantry' }
    const table = new Table()
      .record({ kind: 'lose-block', ...block })
      .record({ kind: 'count-blocks', loss: 'destroyed', counts: [{ ...block, count: 3 }] })
    const [, count] = plan(table, { kind: 'strike', step: 'e0' }).revisions
    expect(revisionWords(count, table.state).details.join()).toContain('ends up the same')
  })
})

describe('an entry with several parts', () => {
  const [city, capital] = ['p1-south-city', 'p1-capital']
  /** Blue builds a camp (e0), Red bombs it (e2) and the factory (e3), and Blue repairs both (e5). */
  const repaired = () =>
    new Table()
      .play('build', { place: city, building: 'training-camp' })
      .endTurns(1)
      .raid(city, 'training-camp', 2)
      .raid(capital, 'factory', 4)
      .endTurns(1)
      .play('repair', {
        jobs: [
          { place: city, building: 'training-camp', points: 2 },
          { place: capital, building: 'factory', points: 4 },
        ],
      })
  const bombing = (damage) => ({
    kind: 'raid',
    actor: RED,
    place: capital,
    strikes: [{ kind: 'entered', building: 'factory', damage }],
  })

  it.each([
    ['a building that was never built', { kind: 'strike', step: 'e0' }, 5 + 2, 'no-target'],
    ['damage that was never done', { kind: 'strike', step: 'e2' }, 2, 'over-repair'],
    [
      'more damage than was done',
      { kind: 'edit', step: 'e3', action: bombing(1) },
      3,
      'over-repair',
    ],
  ])('loses only the repair of %s, and says so', (_, correction, refund, code) => {
    const table = repaired()
    const [before] = table.treasuries()
    const preview = plan(table, correction)
    expect(warningsIn(preview)).toContain(`e5 ${code}`)
    expect(revisionWords(preview.revisions.at(-1), table.state).details.join()).toContain(
      'The rest still counts',
    )
    table.correct(correction)
    expect([table.treasuries()[0] - before, table.building(capital, 'factory').damage]).toEqual([
      refund,
      0,
    ])
  })

  it('loses only the part of a raid whose target was never built', () => {
    const strikes = ['training-camp', 'factory'].map((building) => ({
      kind: 'entered',
      building,
      damage: 3,
    }))
    const table = new Table()
      .play('build', { place: capital, building: 'training-camp' })
      .endTurns(1)
      .play('raid', { place: capital, strikes })
    table.correct({ kind: 'strike', step: 'e0' })
    expect(table.building(capital, 'factory').damage).toBe(3)
  })
})

describe('moving part of an order', () => {
  const FOURTEEN = units('infantry', 14)

  it('changes the two places named and no other, before it is bought and after', () => {
    const table = britain()
    const proposed = planOrder(table.state, table.player('britain'), FOURTEEN).produced
    expect(placesOf(proposed)).toEqual({ 'united-kingdom': 10, india: 4 })
    const moved = withItemsSent(proposed, new Map([[0, 'scotland']]))
    const wanted = { 'united-kingdom': 9, india: 4, scotland: 1 }
    expect(placesOf(planOrder(table.state, table.player('britain'), moved).produced)).toEqual(
      wanted,
    )
    expect(placed(sendOne(table.record(buying(FOURTEEN)), 'infantry'))).toEqual(wanted)
    expect(table.last.step.action.moves).toEqual([
      { unit: 'infantry', from: 'united-kingdom', to: 'scotland', count: 1 },
    ])
  })

  it('lets every line be freed again', () => {
    const table = britain()
    const planned = (order) => planOrder(table.state, table.player('britain'), order).produced
    let order = withItemsSent(planned(FOURTEEN), new Map([[0, 'scotland']]))
    for (const index of order.keys())
      order = withItemsSent(planned(order), new Map([[index, null]]))
    expect(order).toEqual(FOURTEEN)
  })

  it('objects where there is no room, rather than making some', () => {
    const moves = [{ unit: 'infantry', from: 'india', to: 'united-kingdom', count: 1 }]
    const table = britain().record(buying(FOURTEEN))
    expect(table.objections('move-order', { moves })).toEqual(['capacity'])
    expect(table.endTurns(1).objections('move-order', { actor: 'britain', moves })).toEqual([
      'no-change',
    ])
  })
})

describe("a correction's preview", () => {
  const own = (table, correction) =>
    changedConsequences(plan(table, correction).revisions[0], table.state)
      .join(' / ')
      .replace(/\s/g, ' ')

  it('has a war that it starts or calls off', () => {
    const table = globalTable().play('capture', { place: 'france' })
    const correction = {
      kind: 'edit',
      step: 'e0',
      action: table.move('capture', { place: 'baltic-states' }),
    }
    const { state } = table
    table.correct(correction)
    expect(netChanges(state, table.state)[0].title).toBe('War: Germany and Soviet Union')
    expect(netChanges(table.state, state)[0].title).toBe('Peace: Germany and Soviet Union')
  })

  it('has the places of an order that is placed anew', () => {
    const table = britain().record(buying(units('tank', 2)))
    expect(
      own(table, { kind: 'edit', step: 'e0', action: buying(units('tank', 2, 'india')) }),
    ).toBe('Added: 2 tanks in India / Taken back: 2 tanks in United Kingdom')
  })

  it('has what differs in a raid', () => {
    const table = new Table().raid('p2-capital', 'factory', 3)
    const strikes = [{ kind: 'entered', building: 'air-base', damage: 2 }]
    const action = table.move('raid', { place: 'p2-capital', strikes })
    expect(own(table, { kind: 'edit', step: 'e0', action })).toBe(
      'Added: Air base 0 → 2 damage / Taken back: Factory 0 → 3 damage',
    )
  })

  it('keeps a purchase of blocks secret', () => {
    const table = new Table().play('buy', { order: units('armor', 1) })
    const action = table.move('buy', { order: units('fighter', 2) })
    expect(own(table, { kind: 'edit', step: 'e0', action })).toBe(
      'Added: Pays 4 PP / Taken back: Pays 2 PP',
    )
  })
})
