import { describe, expect, it } from 'vitest'
import { withIntent } from '@/core/ledger/intent'
import { entriesOf, extend, lengthOf } from '@/core/ledger/ledger'
import { insertionInto, latestStepBy } from '@/core/ledger/own-steps'
import { leads, mergeCopies } from '@/core/merging/merge-copies'
import { rosterOf } from '@/core/merging/roster'
import { readTableRecord } from '@/formats/files/record-text'
import { SimulatedTable } from '../support/simulated-table'
import { BLUE, globalTable, RED, steps, Table } from '../support/table'

const endTurn = (actor) => ({ kind: 'end-turn', actor })
const fund = (player, value) => ({
  kind: 'set-number',
  target: { number: 'treasury', player },
  value,
})
const rename = (player, name) => ({ kind: 'rename-player', player, name })
const buy = (unit, count) => ({ kind: 'buy', actor: 'germany', order: steps(unit, count) })
const asides = (tree) => tree.chain.cards().map(({ tap, aside }) => [tap.stamp.device, aside])

/** Phone `a` ends up with the heavier chain, so it is `b` whose taps stray. */
function apart(start = new Table(), lead = 4) {
  const table = new SimulatedTable(start.ledger, 2)
  const [a, b] = table.phones
  for (let count = 0; count < lead; count++)
    table.act(a, rename(start.state.players[1].id, `Name ${count}`))
  return { table, a, b }
}

describe('taps made on two phones at once', () => {
  it('both count when they are about different things', () => {
    const { table, a, b } = apart()
    table.act(a, fund(BLUE, 31))
    table.act(b, fund(RED, 32))
    const tree = table.heal()
    expect([tree.ledger.state.players.map(({ treasury }) => treasury), asides(tree)]).toEqual([
      [31, 32],
      [],
    ])
  })

  it('end a turn once, and what was played on from the second still counts', () => {
    const { table, a, b } = apart()
    for (const phone of [a, b]) table.act(phone, endTurn(BLUE))
    table.act(b, endTurn(RED))
    const tree = table.heal()
    expect([tree.ledger.state.turn, asides(tree)]).toMatchObject([
      { round: 2, player: BLUE },
      [['phone1', 'already']],
    ])
  })

  it('do not replace an order in silence, though a phone may change its own', () => {
    const { table, a, b } = apart(globalTable())
    table.act(b, buy('infantry', 1))
    table.act(b, buy('infantry', 2))
    expect(asides(table.heal())).toEqual([])
    for (const name of ['x', 'y']) table.act(a, rename('japan', name))
    table.act(a, buy('infantry', 3))
    table.act(b, buy('infantry', 4))
    const tree = table.heal()
    expect([tree.ledger.state.players[0].latestTurn.produced.length, asides(tree)]).toEqual([
      3,
      [['phone1', 'same-thing']],
    ])
  })

  it('are no rivals once one has been undone', () => {
    const { table, a, b } = apart()
    table.tap(a, { kind: 'undo', target: table.act(a, fund(BLUE, 31)) })
    table.act(b, fund(BLUE, 32))
    expect(table.heal().ledger.state.players[0].treasury).toBe(32)
  })

  it('keep a move out of the next turn, until its card puts it in its own', () => {
    const { table, a, b } = apart()
    table.act(a, endTurn(BLUE))
    const action = { kind: 'buy', actor: BLUE, order: steps('infantry', 1) }
    const late = table.act(b, action)
    expect(asides(table.heal())).toEqual([['phone1', 'turn-moved']])
    const before = b.tree.ledger.state.players[0].treasury
    table.tap(
      b,
      { kind: 'correct', correction: insertionInto(b.tree.ledger, `1/${BLUE}`, action), seen: [] },
      late,
    )
    const tree = table.heal()
    expect([tree.ledger.state.players[0].treasury, asides(tree)]).toEqual([before - 1, []])
  })

  it('raise an objection that their author never saw', () => {
    const { table, a, b } = apart()
    table.act(a, fund(BLUE, 0))
    table.act(b, { kind: 'buy', actor: BLUE, order: steps('infantry', 1) })
    expect(asides(table.heal())).toEqual([['phone1', 'objection']])
  })

  it('leave no card for a tap that its author took back, and one again after a redo', () => {
    const cardsAfter = (...kinds) => {
      const { table, a, b } = apart()
      table.act(a, fund(BLUE, 31))
      const target = table.act(b, fund(BLUE, 32))
      for (const kind of kinds) table.tap(b, { kind, target })
      const tree = table.heal()
      return [tree.ledger.state.players[0].treasury, asides(tree).length]
    }
    expect([cardsAfter('undo'), cardsAfter('undo', 'redo')]).toEqual([
      [31, 0],
      [31, 1],
    ])
  })

  it('undo a step from under another phone’s only if that changes nothing of theirs', () => {
    const undoneUnder = (first, later) => {
      const { table, a, b } = apart(new Table(), 0)
      const target = table.act(b, first)
      table.heal()
      for (const action of [rename(RED, 'Ada'), later]) table.act(a, action)
      table.tap(b, { kind: 'undo', target })
      const tree = table.heal()
      return [latestStepBy(tree.ledger, 'phone1') !== null, asides(tree)]
    }
    expect(undoneUnder(fund(BLUE, 31), fund(RED, 32))).toEqual([false, []])
    expect(undoneUnder(endTurn(BLUE), endTurn(RED))).toEqual([true, [['phone1', 'nothing-left']]])
  })
})

it('brings back a step that was undone and redone while another phone played over it', () => {
  const { table, a, b } = apart(new Table(), 0)
  const target = table.act(b, fund(BLUE, 31))
  table.heal()
  for (const name of ['x', 'y', 'z']) table.act(a, rename(RED, name))
  for (const kind of ['undo', 'redo']) table.tap(b, { kind, target })
  const tree = table.heal()
  expect([tree.ledger.state.players[0].treasury, asides(tree)]).toEqual([31, []])
})

describe('a record that play cannot have made', () => {
  const spoilt = (change) => {
    const { table, a, b } = apart(new Table(), 1)
    const record = JSON.parse([...a.texts][0])
    change(record)
    b.tree.add([readTableRecord(JSON.stringify(record))])
    table.act(b, endTurn(BLUE))
    return [b.tree.refused.size, lengthOf(b.tree.ledger)]
  }

  it.each([
    ['names an unknown player', (record) => (record.items[0].entry.step.action.player = 'nobody')],
    ['does not follow its parent', (record) => (record.items[0].entry.parent = 'elsewhere')],
    ['has a tap twice', (record) => record.items.push({ tap: record.items[0].tap })],
  ])('counts for nothing if it %s', (_, change) => {
    expect([spoilt(() => undefined), spoilt(change)]).toEqual([
      [0, 2],
      [1, 1],
    ])
  })

  it('is told from one of a newer version', () => {
    const record = JSON.parse([...apart(new Table(), 1).a.texts][0])
    const kindOf = (value) => readTableRecord(JSON.stringify(value))?.kind
    const variants = [
      record,
      { ...record, format: 3 },
      { ...record, colour: 'red' },
      { ...record, after: 5 },
      'text',
    ]
    expect(variants.map(kindOf)).toEqual(['taps', 'newer', 'newer', undefined, undefined])
  })
})

describe('two copies of a game', () => {
  const played = (ledger, device, ...intents) =>
    intents.reduce(
      (last, intent, at) =>
        withIntent(
          last,
          intent.kind === 'undo' || intent.kind === 'correct'
            ? intent
            : { kind: 'act', action: intent, waive: [] },
          { id: `${device}${at}`, device, at },
        ),
      ledger,
    )
  const start = new Table().fund(BLUE, 20).ledger
  const here = played(
    start,
    'h',
    endTurn(BLUE),
    rename(BLUE, 'Ada'),
    rename(BLUE, 'Ann'),
    endTurn(RED),
    fund(RED, 5),
    fund(RED, 6),
  )
  const edit = {
    kind: 'correct',
    correction: { kind: 'edit', step: 'e0', action: fund(BLUE, 30) },
    seen: [],
  }
  const there = played(
    start,
    't',
    endTurn(BLUE),
    edit,
    rename(RED, 'Bo'),
    { kind: 'undo', target: 't2' },
    fund(RED, 9),
  )

  it('merge into the longer, with corrections and undos, and say what is left out', () => {
    expect([leads(here, there), leads(there, here)]).toEqual([true, false])
    const { shared, items, ledger } = mergeCopies(here, there, 'mark')
    expect([shared, ...items.map(({ entry, aside }) => aside ?? entry.kind)]).toEqual([
      1,
      'already',
      'correct',
      'act',
      'undo',
      'same-thing',
    ])
    expect(ledger.state.players.map(({ treasury }) => treasury)).toEqual([
      here.state.players[0].treasury + 10,
      6,
    ])
    expect(extend(here, entriesOf(ledger).slice(lengthOf(here))).state).toEqual(ledger.state)
  })

  it('gain nothing from being merged again', () => {
    const once = mergeCopies(here, there, 'mark').ledger
    expect(mergeCopies(once, there, 'again').ledger).toBe(once)
  })
})

it('gives a seat to the later claim, in whatever order the notes came', () => {
  const notes = [
    { id: 'a', serial: 1, kind: 'phone', device: 'one', isAtTable: true },
    { id: 'b', serial: 2, kind: 'phone', device: 'two', isAtTable: true },
    { id: 'c', serial: 3, kind: 'seat', player: BLUE, device: 'one' },
    { id: 'd', serial: 3, kind: 'seat', player: BLUE, device: 'two' },
    { id: 'e', serial: 4, kind: 'phone', device: 'one', isAtTable: false },
  ]
  const roster = {
    phones: [{ device: 'two', number: 2, seats: [BLUE] }],
    gone: ['one'],
    nextSerial: 5,
  }
  expect([rosterOf(notes), rosterOf(notes.toReversed())]).toEqual([roster, roster])
})
