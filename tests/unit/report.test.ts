import { dsvFormat } from 'd3-dsv'
import * as v from 'valibot'
import { beforeAll, describe, expect, it } from 'vitest'
import { EntrySchema } from '@/core/ledger/entry'
import { statesByRound } from '@/core/ledger/history'
import { lengthOf } from '@/core/ledger/ledger'
import { standingOf } from '@/core/queries/standing'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import { defaultScenario, VICTORY } from '@/core/rulesets/victory/standard'
import { playSample } from '@/features/home/play-sample'
import { recordsOf } from '@/features/home/player-records'
import { csvOf } from '@/formats/files/csv'
import { loadAllMessages } from '@/text/i18n'
import { consequencesOf } from '@/text/sentences/consequences'
import { csvRows } from '@/text/sentences/csv-rows'
import { headline } from '@/text/sentences/headline'
import { reportText, turningPointWords } from '@/text/sentences/report'
import concession from '../fixtures/format-1/concession.entry.json'
import { BLUE, RED, Table } from '../support/table'

beforeAll(loadAllMessages)

const told = (ledger) =>
  turningPointWords(ledger).map(({ title, detail }) => `${title} / ${detail}`.replace(/\s/g, ' '))

describe('the sample games', () => {
  it.each(RULESET_IDS)('of %s is legal play, still under way, with a story', async (ruleset) => {
    const ledger = await playSample(ruleset, 1e12)
    expect([ledger.state.rules.id, ledger.state.result, ledger.state.victory]).toEqual([
      ruleset,
      null,
      null,
    ])
    expect(lengthOf(ledger)).toBeGreaterThan(5)
    expect(told(ledger).length).toBeGreaterThan(1)
  })
})

describe('the turning points', () => {
  it('are the changes of the lead and the three greatest swings, in order', () => {
    const table = new Table()
    const lose = (owner, unit) =>
      table.play('lose-block', { owner, by: owner === RED ? 'a' : 'b', unit })
    for (const unit of ['infantry', 'armor']) lose(RED, unit)
    for (const unit of ['heavy-armor', 'marine', 'engineer', 'jet-fighter']) lose(BLUE, unit)
    expect(told(table.ledger)).toEqual([
      'Red lost a block: Armor / Unit Points: Blue 4 → 12',
      'Blue lost a block: Heavy Armor / Unit Points: Red 0 → 12',
      'Blue lost a block: Marine / Red takes the lead · Unit Points: Red 12 → 16',
      'Blue lost a block: Jet Fighter / Unit Points: Red 20 → 32',
    ])
  })

  it('end with an outright win, which the shared text has too', () => {
    const table = new Table()
    for (const place of ['capital', 'port', 'north-city', 'south-city', 'outpost'])
      table.play('capture', { place: `p2-${place}` })
    table.play('finish')
    expect(told(table.ledger).at(-1)).toBe(
      "Blue captured Red's Outpost / Blue wins outright · Unit Points: Blue 36 → 40",
    )
    expect(reportText('Saturday', table.ledger)).toMatch(
      /^Saturday\nBlock campaign · .*\nBlue won outright\n[^]*Blue scores 40[^]*Turning points\nTurn 1 · Blue captured Red's Capital/,
    )
  })

  it('give the lead in a running total only when that total changes hands', () => {
    const table = new Table({ rules: VICTORY, setup: defaultScenario() })
    const leads = () => told(table.ledger).filter((line) => line.includes('takes the lead'))
    table.play('capture', { place: 'p2-capital' }).endTurns(3)
    for (const place of ['p2-capital', 'p1-port']) table.play('capture', { place })
    expect(leads()).toEqual([])
    table.endTurns(3)
    expect(leads()).toEqual([
      'Red collected 12 PP and ended the turn / Red takes the lead · Running total: Blue 21 → 29, Red 19 → 31',
    ])
  })

  it('have a win that moves no figure', () => {
    const table = new Table().change({ 'win-counts': 'round-end' })
    for (const place of ['capital', 'port', 'north-city', 'south-city', 'outpost'])
      table.play('capture', { place: `p2-${place}` })
    expect(told(table.endTurns(2).ledger).at(-1)).toMatch(
      /No enemy has a city left. \/ Blue wins outright$/,
    )
  })

  it('give the lead back with a bonus that is taken off', () => {
    const table = new Table()
    const lose = () => table.play('lose-block', { owner: RED, by: 'a', unit: 'armor' })
    lose().record({ kind: 'add-bonus', bonus: { id: 'x', side: 'b', points: 50 } })
    table.record({ kind: 'remove-bonus', bonus: 'x' })
    expect(told(lose().ledger).filter((line) => line.includes('Blue takes the lead'))).toEqual([
      expect.stringContaining('Red 50 → 0'),
    ])
  })

  it('and the charts have no turn after the last', () => {
    const table = new Table().change({ 'last-round': 2 }).endTurns(4)
    table
      .record({ kind: 'add-bonus', bonus: { id: 'x', side: 'b', points: 5 } })
      .record({ kind: 'finish' })
    expect(turningPointWords(table.ledger).map(({ when }) => when)).toEqual(['Turn 2'])
    expect(
      statesByRound(table.ledger).map(({ round, state }) => [round, state.bonuses.length]),
    ).toEqual([
      [null, 0],
      [1, 0],
      [2, 1],
    ])
    expect(statesByRound(new Table().endTurns(2).play('finish').ledger)).toHaveLength(2)
  })

  it('on the board put a victory city before richer land', async () => {
    expect(told(await playSample('global-1940', 0))[0]).toBe(
      'Germany captured France (Paris) / Victory cities: Axis 6 → 7, Allies 14 → 13',
    )
  })
})

describe('an entry on the board', () => {
  const board = () => new Table({ rules: GLOBAL_1940, setup: GLOBAL_1940_SETUP })

  it('tells of a war before the damage', () => {
    const { step, before, after } = board().play('capture', { place: 'ukraine' }).last
    expect(consequencesOf(step.effects, before, after)[0].topic).toBe('war')
  })

  it('is no correction where it is the first purchase, made after combat', () => {
    const table = board()
      .play('capture', { place: 'france' })
      .play('buy', { order: [{ unit: 'tank', lot: 'single' }] })
    expect(headline(table.last, table.state)).toBe(
      'Germany spent 6 IPC after combat had begun · 1 tank',
    )
  })
})

describe('a conceded game', () => {
  it('is won by that side whatever the score, in the report and the summary', () => {
    const table = new Table({ rules: GLOBAL_1940, setup: GLOBAL_1940_SETUP })
    expect(table.objections('finish', { concededTo: 'martians' })).toHaveLength(1)
    table.record({ kind: 'finish', concededTo: 'axis' })
    expect(v.parse(EntrySchema, concession)).toEqual(table.entries[0])
    expect(table.state.result).toEqual({
      winner: 'axis',
      victory: { side: 'axis', by: 'concession' },
    })
    expect(reportText('Club', table.ledger).replace(/\s/g, ' ')).toContain(
      'Axis won by concession Victory cities: Axis 6, Allies 14',
    )
  })
})

describe('the log as CSV', () => {
  const read = (csv) =>
    dsvFormat(/^[^,]*;/.test(csv) ? ';' : ',').parseRows(csv.replace(/^\uFEFF/, ''))

  it('has a row for each step with the treasuries after it, and keeps a purchase secret', () => {
    const table = new Table()
    table.play('buy', { order: [{ unit: 'armor', lot: 'block' }] })
    table.play('end-turn')
    const csv = csvOf(csvRows(table.ledger), '.')
    expect(read(csv).map((row) => [row[0], ...row.slice(2, 7)])).toEqual([
      ['No.', 'Turn', 'Player', 'Entry', 'Treasury of Blue', 'Treasury of Red'],
      ['1', '1', 'Blue', 'Blue spent 8 PP', '2', '10'],
      ['2', '1', 'Blue', 'Blue collected 10 PP and ended the turn', '12', '10'],
    ])
    expect(read(csv)[1][1]).toMatch(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/)
    expect(csv).not.toContain('Armor')
    table.play('finish')
    expect(csvOf(csvRows(table.ledger), '.')).toContain('Armor')
  })

  it.each(['=1+1', '+Ann', '-Bo', '@Cy', '=A1,"x";y'])('keeps the name %s as text', (name) => {
    const table = new Table()
    table.play('rename-player', { player: BLUE, name })
    table.play('end-turn')
    const cells = read(csvOf(csvRows(table.ledger), '.')).flat()
    expect(cells).toContain(`'${name}`)
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([])
  })

  it('leaves numbers as numbers, in the way of the locale', () => {
    const rows = [[-3, 87.5, '', 'Zoë\n=1', '\t=1']]
    expect(csvOf(rows, '.')).toBe('\ufeff-3,87.5,,"Zoë\n=1","\'\t=1"\r\n')
    expect(csvOf(rows, ',')).toBe('\ufeff-3;87,5;;"Zoë\n=1";"\'\t=1"\r\n')
  })
})

describe("the players' records", () => {
  const ended = (standing, winner, totals = [9, 8]) => ({
    ...standing,
    progress: { kind: 'finished', winner, outright: false, totals },
  })
  const between = (...names) => ({
    sides: [],
    players: names.map((name, seat) => ({ id: `p${seat}`, name, side: 'ab'[seat % 2] })),
    progress: { kind: 'scoring' },
  })
  const lines = (games) => recordsOf(games).map((record) => Object.values(record).join(' '))

  it('count finished games by name, whatever its case, and a team’s result for each of it', () => {
    const games = [
      ended(between('Ann', 'Bo'), 'a'),
      ended(between('bo', 'Cy', 'ANN'), 'a'),
      ended(between('Cy', 'Ann'), null),
      between('Ann', 'Dee'),
      ended(between('Ann', 'Eve'), null, []),
    ]
    expect(lines(games)).toEqual(['Ann 2 1 0', 'Bo 1 0 1', 'Cy 0 1 1'])
  })

  it('count a person with several powers once, and one on both sides not at all', async () => {
    const { state } = await playSample('global-1940', 0)
    const seated = (people) =>
      standingOf({
        ...state,
        players: state.players.map((each) => ({ ...each, playedBy: people[each.id] })),
      })
    const axis = state.players[0].side
    expect(lines([ended(seated({ germany: 'Ann', japan: 'Ann' }), axis)])).toEqual([
      'Ann 1 0 0',
      'Allies 0 0 1',
    ])
    expect(lines([ended(seated({ germany: 'Ann', china: 'Ann', usa: 'Bo' }), axis)])).toEqual([
      'Bo 0 0 1',
    ])
  })
})
