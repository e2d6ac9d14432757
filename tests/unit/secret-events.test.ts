import { describe, expect, it } from 'vitest'
import { flawInGame } from '@/core/integrity/flaws'
import { replay } from '@/core/ledger/ledger'
import { exposuresOf } from '@/core/ledger/visibility'
import { BLUE, blocks, Table } from '../support/table'

const look = (table, player = BLUE) =>
  table.attempt({ kind: 'secret', player, event: 'looked', round: 1 })
const bought = () => new Table().play('buy', { order: blocks('armor') })

describe('a look at a secret order', () => {
  it('stays in the log through undo and corrections, and is in the way of neither', () => {
    const table = bought().endTurns(1)
    look(table)
    table.undo()
    expect(table.state.turn.player).toBe(BLUE)
    look(table)
    expect(table.redo()).not.toBeNull()
    table.correct({ kind: 'strike', step: table.steps[0].id })
    expect(exposuresOf(replay(table.ledger.game, table.entries))).toHaveLength(2)
    expect(flawInGame(table.ledger.game, table.entries)).toBeUndefined()
  })

  it('is noted for a game that was finished and is played on', () => {
    const table = bought().record({ kind: 'finish' })
    expect(exposuresOf(table.ledger)).toEqual([])
    table.undo()
    expect(exposuresOf(table.endTurns(1).ledger)).toEqual([table.entries[1]])
  })

  it('must name a player of the game, in a file too', () => {
    const table = bought()
    expect(look(table, 'nobody')).toBeNull()
    const entries = [table.entries[0], { ...look(table), player: 'nobody' }]
    expect(flawInGame(table.ledger.game, entries)).toMatchObject({ code: 'unknown-id', entry: 1 })
  })
})
