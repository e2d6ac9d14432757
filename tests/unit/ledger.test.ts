import { describe, expect, it } from 'vitest'
import { extend, replay } from '@/core/ledger/ledger'
import { rematchSetup } from '@/core/ledger/rematch'
import { statementOf } from '@/core/ledger/statement'
import { visibleTo } from '@/core/ledger/visibility'
import { BLOCK_CAMPAIGN } from '@/core/rulesets/block-campaign/standard'
import { BLUE, gameOf, placeOf, RED, steps, Table } from '../support/table'

describe('the ledger', () => {
  it('only ever appends, and a new action empties redo', () => {
    const table = new Table().endTurns(2)
    table.undo()
    table.fund(BLUE, 1)
    expect(table.redo()).toBeNull()
    expect(table.entries.map(({ kind, parent }) => [kind, parent])).toEqual([
      ['act', null],
      ['act', 'e0'],
      ['undo', 'e1'],
      ['act', 'e2'],
    ])
  })

  it('ignores an undo whose target is not on top', () => {
    const table = new Table().endTurns(2)
    const stale = { kind: 'undo', target: 'e0', id: 'x', parent: 'e1', device: 'd', at: 0 }
    expect(table.attempt(stale)).toBeNull()
    expect(extend(table.ledger, [stale]).state).toBe(table.state)
  })

  it('replays effects, so that a changed rule does not rewrite a game', () => {
    const table = new Table().play('capture', { place: 'p2-capital' })
    const buildings = { ...BLOCK_CAMPAIGN.buildings, capture: { lootLimit: 1 } }
    const again = replay(gameOf({ rules: { ...BLOCK_CAMPAIGN, buildings } }), table.entries)
    expect(again.state.players).toEqual(table.state.players)
    expect(again.state.places).toEqual(table.state.places)
  })

  it('explains a treasury by its latest lines and what was brought forward', () => {
    const table = new Table()
      .play('buy', { order: steps('armor', 2) })
      .play('capture', { place: 'p2-capital' })
      .endTurns(1)
    const { broughtForward, isWhole, lines } = statementOf(table.ledger, BLUE, 2)
    expect([broughtForward, isWhole]).toEqual([6, false])
    expect(lines.map(({ effect, change }) => [effect.reason, change])).toEqual([
      ['loot', 10],
      ['income', 13],
    ])
  })

  it('starts a rematch from the opening position, on the map as since named and added to', () => {
    const table = new Table()
      .record({
        kind: 'add-place',
        place: placeOf('mill', { owner: RED, buildings: ['air-base'] }),
      })
      .record({
        kind: 'edit-place',
        place: 'p2-port',
        changes: { name: 'Brest', buildings: ['factory'] },
      })
      .play('capture', { place: 'mill' })
      .play('build', { place: 'p1-outpost', building: 'air-base' })
    const { players, places } = rematchSetup(table.ledger)
    const place = (id) => places.find((each) => each.id === id)
    expect(players.map(({ treasury }) => treasury)).toEqual([10, 10])
    expect(place('mill')).toMatchObject({ owner: RED, buildings: ['air-base'] })
    expect(place('p2-port')).toMatchObject({ name: 'Brest', buildings: ['factory'] })
    expect(place('p1-outpost').buildings).toEqual([])
  })
})

describe('a purchase of blocks', () => {
  const bought = () =>
    new Table().play('buy', { order: steps('cruiser', 1, 'p1-capital') }, ['no-coast'])

  it.each([null, RED])('shows %s only the money', (viewer) => {
    const table = bought()
    const seen = visibleTo(table.entries[0].step, viewer, table.state)
    expect(JSON.stringify(seen)).not.toMatch(/cruiser|capital|coast/)
    expect(seen).toMatchObject({ effects: [{ amount: 2 }], overruled: true, secretOf: BLUE })
  })

  it('is open to its owner, and to all once the game is over', () => {
    const table = bought()
    const { step } = table.entries[0]
    expect(visibleTo(step, BLUE, table.state).effects).toEqual(step.effects)
    expect(visibleTo(step, null, table.record({ kind: 'finish' }).state).effects).toEqual(
      step.effects,
    )
  })
})
