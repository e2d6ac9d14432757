import { describe, expect, it } from 'vitest'
import { turnSoFar } from '@/core/ledger/turn-so-far'
import { BLUE, globalTable, RED, Table, printedTable } from '../support/table'

const soFar = (table) => turnSoFar(table.ledger, table.player(table.state.turn.player))
const ids = (places) => places.map(({ id }) => id)

describe('the turn so far', () => {
  it('sums single and joint captures, and starts afresh with the next turn', () => {
    const table = globalTable().play('capture', { place: 'france' })
    table.play('capture-several', { places: ['normandy-bordeaux', 'yugoslavia'] })
    expect(ids(soFar(table).taken)).toEqual(['france', 'normandy-bordeaux', 'yugoslavia'])
    expect(soFar(table)).toMatchObject({ loot: 10, incomeChange: 8, lost: [] })
    expect(soFar(table.endTurns(1))).toMatchObject({ taken: [], loot: 0, incomeChange: 0 })
  })

  it('forgets what was undone, and counts no change of owner by hand as taken', () => {
    const table = globalTable().play('capture', { place: 'france' })
    table.undo()
    table.give('germany', 'yugoslavia').give('ussr', 'poland')
    expect(soFar(table).taken).toEqual([])
    expect(ids(soFar(table).lost)).toEqual(['poland'])
  })

  it('lists a place freed for an ally, which adds no income', () => {
    const table = globalTable().give('britain', 'libya').play('capture', { place: 'libya' })
    expect(soFar(table)).toMatchObject({ taken: [{ owner: 'italy' }], incomeChange: 0 })
  })

  it('has raids, repairs and new buildings with their cost', () => {
    const table = globalTable().raid('united-kingdom', 'factory', 3)
    table.play('build', { place: 'poland', building: 'air-base' })
    expect(soFar(table)).toMatchObject({
      bombed: ['united-kingdom'],
      built: [{ place: 'poland', building: 'air-base' }],
      spentOnBuilding: 10,
    })
    table.until('britain')
    table.play('repair', { jobs: [{ place: 'united-kingdom', building: 'factory', points: 2 }] })
    expect(soFar(table)).toMatchObject({ repaired: ['united-kingdom'], spentOnRepairs: 2 })
  })

  it('counts only the blocks eliminated since the turn began', () => {
    const table = new Table()
    const [blue, red] = [table.player(BLUE).side, table.player(RED).side]
    const armor = { kind: 'lose-block', owner: RED, by: blue, unit: 'armor' }
    table.record(armor).record({ kind: 'lose-block', owner: BLUE, by: red, unit: 'infantry' })
    table.endTurns(1).record(armor).record(armor)
    expect(soFar(table).eliminated).toMatchObject([{ owner: RED, unit: 'armor', count: 2 }])
  })
})

it('counts only what the captures did to the income, and not a war declared before them', () => {
  const table = printedTable().until('japan')
  table.play('set-wars', { wars: [{ with: 'britain', atWar: true }] })
  table.play('capture-several', { places: ['kwangtung', 'yunnan'] })
  expect(soFar(table).incomeChange).toBe(4)
})
