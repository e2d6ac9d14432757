import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { seatedIn } from '@/core/events/changes'
import { clockWith, timeLeft } from '@/core/events/clock'
import { readEntrants } from '@/core/events/entrant-list'
import { briefingFor, checkReport, reportOf } from '@/core/events/fixtures'
import { pairRound } from '@/core/events/pairing'
import { lastMeeting, swapped, withLateSeated } from '@/core/events/seating'
import { standingsOf } from '@/core/events/standings'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from '@/core/rulesets/unit-points/standard'
import { csvOf } from '@/formats/files/csv'
import { readDataCode, writeDataCode } from '@/formats/files/data-code'
import { db } from '@/storage/database'
import { addChange, markEventDeleted, putEvent, readEvents } from '@/storage/events'
import { loadScreenMessages } from '@/text/i18n'
import { standingRows, tieBreakText } from '@/text/sentences/events'
import { frameCollector, framesOf } from '@/widgets/codes/code-frames'
import { everything, handWritten, imported, read, wipe } from '../support/backups'
import { Meeting } from '../support/events'
import { Table } from '../support/table'

beforeAll(loadScreenMessages)

const game = (a, b, ...scores) => ({
  players: [a, b],
  scores: scores.length > 0 ? scores : undefined,
})
const order = (state) =>
  standingsOf(state).map(({ entrant, rank, score }) => `${rank} ${entrant.id} ${score}`)
const four = () =>
  new Meeting(['a', 'b', 'c', 'd']).play(game('a', 'b', 500, 100), game('c', 'd', 500, 300))

describe('pairing', () => {
  function* everyPairing([first, ...rest]) {
    if (first === undefined) yield []
    for (const other of rest)
      for (const tables of everyPairing(rest.filter((each) => each !== other)))
        yield [[first, other], ...tables]
  }

  /** The rules' order of importance, worked out without the pairing's own weights. */
  function faultsOf(state, { tables, bye }) {
    const field = standingsOf(state).filter(({ entrant }) => !entrant.hasDropped)
    const of = (id) => field.find(({ entrant }) => entrant.id === id)
    const total = (cost) => tables.reduce((sum, pair) => sum + Number(cost(...pair.map(of))), 0)
    return [
      total((a, b) => a.played.some(({ opponent }) => opponent === b.entrant.id)),
      state.rounds.filter((round) => bye && round.bye === bye).length,
      bye && state.rounds.length > 0 ? field.length - field.indexOf(of(bye)) : 0,
      total((a, b) => Math.abs(a.points - b.points)),
      total((a, b) => !!a.entrant.group && a.entrant.group === b.entrant.group),
    ]
  }
  const lexically = (a, b) => a.map((each, at) => each - b[at]).find(Boolean) ?? 0

  it('is as good as the best that brute force finds, round after round', () => {
    const seen = new Set()
    const events = fc.record({
      groups: fc.array(fc.constantFrom(undefined, 'Orks', 'Eldar', 'Tau'), {
        minLength: 3,
        maxLength: 9,
        size: 'max',
      }),
      leads: fc.infiniteStream(fc.constantFrom(-300, -120, 0, 40, 100, 250)),
      lots: fc.infiniteStream(fc.nat()),
      leaves: fc.nat(8),
    })
    fc.assert(
      fc.property(events, ({ groups, leads, lots, leaves }) => {
        const meeting = new Meeting(
          groups.map((group, at) => ({ id: `p${at}`, name: `p${at}`, group })),
        )
        for (let round = 1; round <= 6; round++) {
          if (round === leaves)
            meeting.record({
              kind: 'entrants',
              entrants: [{ ...meeting.state.entrants[1], hasDropped: true }],
            })
          const { state } = meeting
          const ids = state.entrants.filter(({ hasDropped }) => !hasDropped).map(({ id }) => id)
          const pairing = pairRound(state, round, () => lots.next().value)
          // The lot alone decides the first round's bye.
          const byes = ids.length % 2 === 0 ? [undefined] : round === 1 ? [pairing.bye] : ids
          const [best] = byes
            .flatMap((bye) =>
              [...everyPairing(ids.filter((id) => id !== bye))].map((tables) =>
                faultsOf(state, { tables, bye }),
              ),
            )
            .sort(lexically)
          expect(faultsOf(state, pairing)).toEqual(best)
          best.forEach((cost, at) => cost > 0 && seen.add(at))
          meeting.record(
            pairing,
            ...pairing.tables.map((players) => ({
              kind: 'result',
              round,
              result: { players, scores: [500 + leads.next().value, 500] },
            })),
          )
          expect(seatedIn(meeting.state.rounds.at(-1)).sort()).toEqual(ids)
        }
      }),
      { seed: 21, numRuns: 60 },
    )
    expect([...seen].sort()).toEqual([0, 1, 2, 3, 4])
  })

  it('draws the first round by lot', () => {
    const { state } = new Meeting(['a', 'b', 'c', 'd', 'e'])
    expect(pairRound(state, 1, (id) => 'dbeac'.indexOf(id))).toMatchObject({
      tables: [
        ['d', 'b'],
        ['e', 'a'],
      ],
      bye: 'c',
    })
  })

  it('can be changed by hand, but not at a table that has its result', () => {
    const meeting = four().play(game('a', 'c'), game('b', 'd'))
    const swap = swapped(meeting.state.rounds[1], 2, 'c', 'b')
    expect(swap.tables.map((pair) => lastMeeting(meeting.state, 2, pair))).toEqual([1, 1])
    expect([
      meeting.fits(swap),
      meeting.record({ kind: 'result', round: 2, result: game('d', 'b', 1, 2) }).fits(swap),
    ]).toEqual([true, false])
    expect(meeting.state.rounds[1].tables[1].result).toMatchObject(game('b', 'd', 2, 1))
  })

  it('seats a late arrival against whoever had the bye, and keeps the results so far', () => {
    const meeting = new Meeting(['a', 'b', 'c']).play(game('a', 'b', 500, 0), { bye: 'c' })
    meeting.record({ kind: 'entrants', entrants: [{ id: 'd', name: 'd' }] })
    meeting.record(withLateSeated(meeting.state, meeting.state.rounds[0]))
    expect(meeting.state.rounds[0]).toMatchObject({
      bye: undefined,
      tables: [{ result: { scores: [500, 0] } }, { players: ['c', 'd'] }],
    })
  })
})

it('seats nobody against a player who has dropped out', () => {
  const meeting = new Meeting(['a', 'b', 'c']).play(game('a', 'b'), { bye: 'c' })
  meeting.record({
    kind: 'entrants',
    entrants: [
      { id: 'c', name: 'c', hasDropped: true },
      { id: 'd', name: 'd' },
    ],
  })
  expect(withLateSeated(meeting.state, meeting.state.rounds[0])).toMatchObject({
    tables: [['a', 'b']],
    bye: 'd',
  })
})

it('gives a late arrival the seat of a player who has left an unplayed game', () => {
  const meeting = new Meeting(['a', 'b', 'c', 'd']).play(game('a', 'b', 1, 0), game('c', 'd'))
  const left = ['b', 'c'].map((id) => ({ id, name: id, hasDropped: true }))
  meeting.record({ kind: 'entrants', entrants: [...left, { id: 'e', name: 'e' }] })
  expect(withLateSeated(meeting.state, meeting.state.rounds[0])).toMatchObject({
    tables: [
      ['a', 'b'],
      ['e', 'd'],
    ],
    bye: undefined,
  })
})

describe('standings', () => {
  it('follow a correction, its undo and its redo, and a concession', () => {
    const meeting = four()
    const before = order(meeting.state)
    const after = order(
      meeting.record({
        kind: 'result',
        round: 1,
        result: { ...game('a', 'b', 500, 100), concededBy: 'a' },
      }).state,
    )
    expect([before, after]).toEqual([
      ['1 a 5', '2 c 5', '3 d 1', '4 b 1'],
      ['1 c 5', '2 b 5', '3 a 1', '4 d 1'],
    ])
    expect(['undo', 'redo'].map((kind) => order(meeting.record({ kind }).state))).toEqual([
      before,
      after,
    ])
  })

  it('rank by a column or by the sum, and by the games again once it is gone', () => {
    const meeting = four().record({
      kind: 'column',
      id: 'paint',
      name: 'Painting',
      marks: [
        ['b', 6],
        ['c', 1.5],
        ['d', 6],
      ],
    })
    const orders = [
      { kind: 'rank-by', by: 'sum' },
      { kind: 'rank-by', by: 'paint' },
      { kind: 'no-column', id: 'paint' },
    ]
    expect(orders.map((change) => order(meeting.record(change).state).join())).toEqual([
      '1 d 7,2 b 7,3 c 6.5,4 a 5',
      '1 d 6,2 b 6,3 c 1.5,4 a 0',
      '1 a 5,2 c 5,3 d 1,4 b 1',
    ])
  })

  it('explain each tie-break', () => {
    const standings = standingsOf(four().state)
    expect([0, 1].map((at) => tieBreakText(standings, at))).toEqual([
      ['Ahead of c on margin: +400 against +200.'],
      ['Behind a on margin: +200 against +400.'],
    ])
  })

  it('keep a name as text in a spreadsheet', () => {
    expect(csvOf(standingRows(new Meeting(['=1+1', 'b', 'c']).state), '.')).toContain(
      `1,"'=1+1",,0,0,0`,
    )
  })
})

it('keeps the clock running through an undo, and starts a new round with a new one', () => {
  const meeting = four().record(
    { kind: 'clock', round: 1, clock: clockWith(60_000, true, 1000) },
    { kind: 'undo' },
  )
  const left = () => timeLeft(meeting.state.rounds[0].clock, meeting.state.terms, 21_000)
  expect([left(), meeting.state.rounds[0].tables[1].result]).toEqual([40_000, undefined])
  meeting.record({ kind: 'undo' }, { kind: 'undo' }).play(game('a', 'c'))
  expect(left()).toBe(135 * 60_000)
})

describe('a pasted list of entrants', () => {
  it.each([
    'Ada Byron, Orks\nBo\nCy-Ann, Tau',
    '\ufeffName\tFaction\r\nAda  Byron\tOrks\r\n\r\nBo\t\r\nCy-Ann\tTau\r\n',
    '1. Ada Byron (Orks)\n2. Bo\n3. Cy-Ann (Tau)',
    '#,Player name,Club\n1,Ada Byron,Orks\n2,Bo,\n3,Cy-Ann,Tau',
    '1. Ada Byron (Orks), 2. Bo, 3. Cy-Ann (Tau)',
    '- Ada Byron – Orks\n- Bo\n- Cy-Ann - Tau',
    '"Ada Byron";"Orks"\n"Bo";""\n"Cy-Ann";"Tau"',
    '1\tAda Byron\tOrks\n2\tBo\n3\tCy-Ann\tTau',
  ])('reads the same as %j', (text) => {
    expect(readEntrants(text, [])).toEqual([
      { name: 'Ada Byron', group: 'Orks' },
      { name: 'Bo' },
      { name: 'Cy-Ann', group: 'Tau' },
    ])
  })

  it.each([
    ['Ann, Bob, Cy\nDee', [{ name: 'Ann', group: 'Bob', leftOut: 'Cy' }, { name: 'Dee' }]],
    ['Ann\t\tLeeds', [{ name: 'Ann', leftOut: 'Leeds' }]],
    ['Robert (Bob) Smith,"A, B"', [{ name: 'Robert (Bob) Smith', group: 'A, B' }]],
    ['Dana\nDan A.', [{ name: 'Dana' }, { name: 'Dan A.' }]],
  ])('loses nothing of %j in silence', (text, entrants) => {
    expect(readEntrants(text, [])).toEqual(entrants)
  })

  it('takes one line as names, and marks a repeat and a line that is too long', () => {
    expect(
      readEntrants(`Zoë, ada, ZOE, ${'x'.repeat(41)}`, ['Ada']).map(({ fault }) => fault),
    ).toEqual([undefined, 'repeated', 'repeated', 'too-long'])
  })
})

describe('a table’s report', () => {
  const meeting = four().play(game('a', 'c'), game('b', 'd'))
  const { fixture } = briefingFor('event', meeting.state, 2, ['a', 'c'])
  const battle = () =>
    new Table({ rules: UNIT_POINTS, setup: { ...UNIT_POINTS_SETUP, limitAgreed: true } }).record({
      kind: 'add-bonus',
      bonus: { id: 'x', side: 'b', points: 70 },
    })

  it('has the totals and who conceded, once the battle is finished', () => {
    expect(reportOf(fixture, battle().state)).toBeUndefined()
    expect(
      reportOf(fixture, battle().record({ kind: 'finish', concededTo: 'a' }).state).result,
    ).toEqual({ ...game('a', 'c', 0, 70), concededBy: 'c' })
  })

  it('is told from another event’s, another round’s, a repeat and a different one', () => {
    const reports = [
      ['event', 2, game('c', 'a', 1, 2)],
      ['other', 2, game('a', 'c', 1, 2)],
      ['event', 1, game('a', 'c', 1, 2)],
      ['event', 3, game('a', 'c', 1, 2)],
      ['event', 1, game('b', 'a', 100, 500)],
      ['event', 1, game('a', 'b', 100, 500)],
    ]
    expect(
      reports.map(
        ([event, round, result]) =>
          checkReport('event', meeting.state, { event, round, result }).is,
      ),
    ).toEqual(['new', 'other-event', 'no-table', 'no-table', 'known', 'different'])
  })
})

describe('a code', () => {
  const units = Array.from({ length: 60 }, (_, at) => ({
    name: `Légion ${at * 7919}`,
    cost: 30 + at,
    models: 5,
  }))
  const contents = { kind: 'army', army: { name: 'Host', units } }

  it('carries an army in frames that are seen in any order, or as wrapped text', async () => {
    const code = await writeDataCode(contents)
    const frames = framesOf(code)
    const collected = frames.toReversed().map(frameCollector())
    expect(collected[0]).toEqual({ have: 1, of: frames.length })
    for (const text of [collected.at(-1), `My list: ${code.replace(/.{40}/g, '$&\n')} Good luck.`])
      expect(await readDataCode(text)).toEqual(contents)
  })

  it('is never misread when it is damaged', async () => {
    const small = {
      kind: 'report',
      report: { event: 'e', round: 1, result: game('a', 'b', 640, 500) },
    }
    const code = await writeDataCode(small)
    const outcomes = new Set()
    for (let at = 11; at < code.length - 1; at++)
      for (const text of [
        code.slice(0, at),
        `${code.slice(0, at)}${code[at] === 'A' ? 'Q' : 'A'}${code.slice(at + 1)}`,
      ])
        outcomes.add(JSON.stringify(await readDataCode(text)))
    // Gzip's header has a date, which nobody reads.
    expect([...outcomes].sort()).toEqual(['"damaged-code"', JSON.stringify(small)])
  })
})

describe('a stored event', () => {
  beforeEach(wipe)
  const rowOf = ({ stored }) => ({ id: 'row', updatedAt: 1, item: stored })
  const outcomes = async (...events) =>
    (await imported(handWritten({ events }))).events.map(({ outcome }) => outcome)

  it('comes back whole from a backup, also if it was deleted', async () => {
    await putEvent(rowOf(four()))
    await markEventDeleted('row', 5)
    const [before, text] = [await readEvents(), await everything()]
    await wipe()
    await imported(text)
    expect(await readEvents()).toEqual(before)
  })

  it('is extended by a file that has gone on, and never overwritten by one that has gone another way', async () => {
    const [on, astray] = [four().play(game('a', 'c')), four().play(game('a', 'd'))]
    expect(await outcomes(...[four(), on, four(), astray, astray].map(rowOf))).toEqual([
      'added',
      'extended',
      'skipped',
      'beside',
      'skipped',
    ])
    expect((await readEvents()).rows).toHaveLength(2)
  })

  it('is still extended after a tablet has run its own clock', async () => {
    const ticking = four().record({ kind: 'clock', round: 1, clock: { endsAt: 5 } })
    expect(await outcomes(...[ticking, four().play(game('a', 'c'))].map(rowOf))).toEqual([
      'added',
      'extended',
    ])
  })

  it('takes no change that was made on an older view, and is stored again if it has vanished', async () => {
    const seen = rowOf(four())
    await putEvent(seen)
    const next = await addChange(seen, { kind: 'undo' }, 2)
    expect(await addChange(seen, { kind: 'undo' }, 3)).toBeUndefined()
    await wipe()
    await addChange(next, { kind: 'redo' }, 4)
    expect((await readEvents()).rows[0].item.changes).toHaveLength(seen.item.changes.length + 2)
  })

  it('is refused in a file if it does not replay, and is salvaged from storage', async () => {
    const { stored } = four()
    const item = { ...stored, changes: stored.changes.slice(1) }
    expect(read(handWritten({ events: [{ id: 'row', updatedAt: 1, item }] })).fault).toEqual({
      code: 'broken-chain',
      about: 'Club day',
    })
    await db.events.put({ id: 'row', updatedAt: 1, format: 2, item })
    expect(read(await everything()).contents).toMatchObject({
      events: [],
      salvage: [{ name: 'events' }],
    })
  })
})
