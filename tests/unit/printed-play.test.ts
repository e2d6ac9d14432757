import { beforeAll, describe, expect, it } from 'vitest'
import { decide } from '@/core/actions/decide'
import { convoyLosses, convoyZonesOf } from '@/core/economy/convoys'
import { lastConvoyLoss } from '@/core/ledger/turn-so-far'
import { applyAll } from '@/core/model/apply'
import { openOrder } from '@/core/production/order'
import { planOrder } from '@/core/queries/order-plan'
import { loadAllMessages } from '@/text/i18n'
import { mayDeclareOn } from '@/core/wars/wars'
import { consequencesOf } from '@/text/sentences/consequences'
import { printedTable, steps } from '../support/table'

beforeAll(loadAllMessages)

const take = (table, ...places) => table.play('capture-several', { places })

function preview(table, kind, details) {
  const { effects } = decide(table.state, table.move(kind, details))
  return consequencesOf(effects, table.state, applyAll(table.state, effects)).map(({ title }) =>
    title.replaceAll(/\s/g, ' '),
  )
}

describe('a capital', () => {
  it('is previewed as it falls and as it is freed', () => {
    const table = printedTable()
    expect(preview(table, 'capture', { place: 'france' })).toEqual(
      expect.arrayContaining([
        'Loots 19 IPC',
        'Major complex → minor complex',
        'France loses its capital',
      ]),
    )
    take(table, 'france', 'normandy-bordeaux').until('britain')
    expect(preview(table, 'capture', { place: 'normandy-bordeaux' })).toContain(
      'UK Europe keeps it for now',
    )
    table.play('capture', { place: 'normandy-bordeaux' })
    expect(preview(table, 'capture', { place: 'france' })).toEqual(
      expect.arrayContaining([
        'Normandy Bordeaux: Goes back to France',
        'France regains its capital',
      ]),
    )
  })

  it('leaves standing what an ally has paid for in a place that it returns', () => {
    const table = take(printedTable(), 'france', 'normandy-bordeaux').until('britain')
    table.play('capture', { place: 'normandy-bordeaux' }).endTurns(9)
    table
      .play('buy', { order: steps('infantry', 2, 'normandy-bordeaux') })
      .play('capture', { place: 'france' })
    const britain = table.player('britain')
    expect(table.place('normandy-bordeaux').owner).toBe('france')
    expect(planOrder(table.state, britain, openOrder(table.state, britain)).objections).toEqual([])
  })

  it('is given back its money, its major and its turn by a correction', () => {
    const table = printedTable().play('capture', { place: 'france' }).endTurns(9)
    expect(table.player('france').treasury).toBe(0)
    table.correct({ kind: 'strike', step: table.steps[0].id })
    expect(table.player('france').treasury).toBe(19 + 19)
    expect(table.building('france', 'major-complex')).toBeDefined()
  })
})

describe('complexes', () => {
  it('become majors before the raid that brings the United States into the war', () => {
    const table = printedTable().until('japan').raid('western-united-states', 'minor-complex', 9)
    expect(table.building('western-united-states', 'major-complex').damage).toBe(9)
  })

  it('stay minor after a liberation, whatever later wars begin', () => {
    const table = printedTable().until('japan').play('capture', { place: 'western-united-states' })
    table.until('usa').play('capture', { place: 'western-united-states' })
    table.play('end-turn', { wars: [{ with: 'germany', atWar: true }] })
    expect(table.building('western-united-states', 'minor-complex')).toBeDefined()
  })

  it('may be upgraded on Japan, but on no other island', () => {
    const table = printedTable().fund('japan', 50).fund('britain', 50)
    for (const place of ['japan', 'united-kingdom', 'new-zealand'])
      table.record({ kind: 'edit-place', place, changes: { buildings: ['minor-complex'] } })
    expect(table.until('japan').objections('upgrade', { place: 'japan' })).toEqual([])
    expect(table.until('anzac').objections('upgrade', { place: 'new-zealand' })).toContain('island')
  })

  it('keep their damage when their size is put right by hand', () => {
    const table = printedTable().raid('united-kingdom', 'major-complex', 9)
    table.record({
      kind: 'edit-place',
      place: 'united-kingdom',
      changes: { buildings: ['minor-complex', 'naval-base', 'air-base'] },
    })
    expect(table.building('united-kingdom', 'minor-complex').damage).toBe(6)
  })

  it('are no target for tactical bombers, as bases are', () => {
    const strike = (building) => ({
      place: 'united-kingdom',
      strikes: [
        {
          kind: 'rolled',
          building,
          bombers: { tactical: 1, strategic: 0 },
          defenceDice: [4],
          bombDice: [3],
        },
      ],
    })
    expect(printedTable().objections('raid', strike('major-complex'))).toEqual(['barred'])
    expect(printedTable().objections('raid', strike('air-base'))).toEqual([])
  })

  it('are repaired in one entry by the economies that own them', () => {
    const table = printedTable()
      .raid('united-kingdom', 'major-complex', 4)
      .raid('india', 'major-complex', 3)
      .until('britain')
    table.play('repair', {
      jobs: [
        { place: 'united-kingdom', building: 'major-complex', points: 4 },
        { place: 'india', building: 'major-complex', points: 3 },
      ],
    })
    expect([table.player('britain').treasury, table.player('uk-pacific').treasury]).toEqual([
      24, 14,
    ])
  })
})

describe('a power that waits for its war', () => {
  const declarable = (table, power) => mayDeclareOn(table.state, table.player(power))

  it('may declare once London falls, or Japan begins a war with Britain', () => {
    const london = take(printedTable(), 'united-kingdom')
    expect([declarable(london, 'usa'), declarable(london, 'ussr')]).toEqual([
      ['germany', 'japan', 'italy'],
      ['germany', 'italy'],
    ])
    expect(declarable(take(printedTable().until('japan'), 'java'), 'usa')).toHaveLength(3)
    expect(declarable(take(printedTable().until('anzac'), 'siam'), 'usa')).toEqual([])
    expect(declarable(take(printedTable().until('japan'), 'amur'), 'ussr')).toEqual([])
  })

  it('builds 10 in the turn in which it declares', () => {
    const table = take(printedTable().until('japan'), 'kwangtung').until('usa')
    const order = steps('infantry', 10, 'eastern-united-states')
    expect(table.objections('buy', { order })).toEqual(['capacity'])
    expect(
      table
        .play('set-wars', { wars: [{ with: 'japan', atWar: true }] })
        .objections('buy', { order }),
    ).toEqual([])
  })
})

describe('convoys', () => {
  const zonesOf = (game, economy) =>
    Object.fromEntries(
      convoyZonesOf(printedTable(game).state, economy).map(({ zone, cap }) => [zone, cap]),
    )

  it('are capped by what each economy owns beside the zone', () => {
    expect(zonesOf('global', 'uk-pacific')).toEqual({ 20: 3, 37: 4, 39: 3, 43: 4 })
    expect(zonesOf('global', 'anzac')).toEqual({ 54: 2, 62: 3, 63: 2 })
    expect(zonesOf('global', 'britain')).toMatchObject({ 1: 1, 109: 8, 119: 2 })
    expect(zonesOf('pacific', 'britain')).toEqual({ 1: 1, 20: 3, 37: 4, 39: 3, 43: 4 })
    expect(zonesOf('europe', 'usa')).toEqual({ 89: 3, 101: 32 })
    expect(zonesOf('pacific', 'china')).toEqual({})
  })

  it('count dice of 3 or less, and take a territory only once', () => {
    const zones = convoyZonesOf(printedTable('europe').state, 'britain')
    const losses = convoyLosses(zones, [
      { zone: 109, dice: [3, 3, 3, 4] },
      { zone: 119, dice: [2, 6] },
    ])
    expect(losses.reduce((total, { lost }) => total + lost, 0)).toBe(8)
  })

  it('come off each economy by itself, and never off its treasury', () => {
    const table = printedTable('global', { objectives: false }).until('britain')
    table.play('end-turn', { convoyLoss: 5, partners: [{ player: 'uk-pacific', convoyLoss: 99 }] })
    expect([table.player('britain').treasury, table.player('uk-pacific').treasury]).toEqual([
      28 + 23,
      17,
    ])
    expect(['britain', 'uk-pacific'].map((id) => lastConvoyLoss(table.ledger, id))).toEqual([5, 17])
  })
})

const EUROPE = ['france', 'united-kingdom', 'novgorod', 'volgograd', 'egypt']
const PACIFIC = ['kwangtung', 'philippines', 'india', 'hawaiian-islands']

describe('winning', () => {
  it.each([
    ['global', 'germany', EUROPE, 'europe', 9],
    ['global', 'japan', PACIFIC, 'pacific', 9],
    ['global', 'usa', ['germany', 'southern-italy', 'japan'], 'capitals', 9],
    ['europe', 'germany', EUROPE, 'europe', 6],
    ['europe', 'britain', ['germany', 'southern-italy'], 'capitals', 6],
    ['pacific', 'japan', PACIFIC, 'pacific', 5],
    ['pacific', 'anzac', ['japan'], 'tokyo', 5],
  ])('in %s, %s wins as its next turn begins', (game, power, places, target, turns) => {
    const table = printedTable(game).until(power)
    if (places.length > 1) expect(take(table, ...places.slice(1)).state.claims).toEqual([])
    take(table, places[0]).endTurns(turns - 1)
    expect(table.state.victory).toBeNull()
    expect(table.endTurns(1).state.victory).toMatchObject({
      side: table.player(power).side,
      target,
    })
    expect(table.state.turn.player).toBe(power)
  })

  it('keeps a clock for each target', () => {
    const table = take(printedTable(), ...EUROPE).until('japan')
    take(table, ...PACIFIC)
      .until('britain')
      .play('capture', { place: 'egypt' })
      .until('ussr')
    expect(table.state.claims.map(({ target }) => target)).toEqual(['pacific'])
    expect(table.state.victory).toBeNull()
    expect(table.until('japan').state.victory.target).toBe('pacific')
  })

  it('waits for a capital, and then for a turn to begin', () => {
    const table = take(printedTable('europe').until('britain'), 'germany', 'southern-italy')
    table.give('italy', 'france', 'russia', 'united-kingdom', 'eastern-united-states').endTurns(7)
    expect(table.state.victory).toBeNull()
    expect(table.give('ussr', 'russia').state.victory).toBeNull()
    expect(table.endTurns(1).state.victory.side).toBe('allies')
  })

  it('follows the house rules for the number of cities and the wait', () => {
    const table = printedTable('pacific', { 'target-cities.pacific': 3, 'win-counts': 'at-once' })
    expect(take(table, 'kwangtung').state.victory.side).toBe('axis')
  })
})
