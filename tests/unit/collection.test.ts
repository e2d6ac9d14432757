import { describe, expect, it } from 'vitest'
import { lastConvoyLoss } from '@/core/ledger/turn-so-far'
import { assumedAnswers, doubtsOnCollecting } from '@/core/queries/collection'
import { globalTable, Table } from '../support/table'

function doubts(table) {
  const { player } = table.state.turn
  const convoyLoss = (economy) => lastConvoyLoss(table.ledger, economy)
  return doubtsOnCollecting(table.state, table.player(player), convoyLoss).map(
    (doubt) => doubt.objective?.id ?? doubt.about,
  )
}

const assumed = (table, player) =>
  assumedAnswers(table.state, table.player(player)).map(({ objective, amount }) => [
    objective.id,
    amount,
  ])

const inRound = (round) => globalTable().set({ number: 'round' }, round)

describe('what needs an answer before collecting', () => {
  it('is only the Mediterranean in a quiet first round', () => {
    const table = globalTable()
    const asked = table.state.players.flatMap(() => {
      const found = doubts(table)
      table.endTurns(1)
      return found
    })
    expect(asked).toEqual(['italy-med'])
  })

  it('is nothing in a block game, or with objectives switched off', () => {
    expect(doubts(new Table())).toEqual([])
    expect(doubts(globalTable({ objectives: undefined }).until('italy'))).toEqual([])
  })

  it('is a question about the pieces every turn, whatever the last answer was', () => {
    const table = globalTable().until('italy')
    table.play('end-turn', { answers: [{ objective: 'italy-med', answer: true }] })
    expect(doubts(table.until('italy'))).toEqual(['italy-med'])
  })

  it('is a question only while the rest of its objective is met', () => {
    const table = globalTable()
    expect(doubts(table.give('italy', 'egypt'))).toEqual(['germany-egypt'])
    expect(doubts(table.give('britain', 'egypt'))).toEqual([])
    table.play('capture', { place: 'baltic-states' }).endTurns(1)
    expect(doubts(table)).toEqual(['ussr-lend-lease'])
    expect(doubts(table.give('germany', 'archangel'))).toEqual([])
  })

  it('is a war that may now be declared, until more wars would pay nothing more', () => {
    expect(doubts(inRound(2).until('usa'))).toEqual([])
    const table = inRound(3).until('usa')
    expect(doubts(table)).toEqual(['war'])
    table.play('end-turn', { wars: [{ with: 'japan', atWar: true }] })
    expect(doubts(table.until('usa'))).not.toContain('war')
  })

  it('is a war that would pay only through a question', () => {
    expect(doubts(inRound(4).until('ussr'))).toEqual(['war'])
  })

  it('is convoys, until a turn passes in which they cost nothing', () => {
    const table = globalTable().until('britain').play('end-turn', { convoyLoss: 4 })
    expect(doubts(table.until('germany'))).toEqual([])
    expect(doubts(table.until('britain'))).toEqual(['convoys'])
    expect(doubts(table.endTurns(1).until('britain'))).toEqual([])
  })
})

describe('the answers that one tap relies on', () => {
  it('are those that follow the record, met or not', () => {
    const table = globalTable()
    expect(assumed(table, 'germany')).toEqual([['germany-ore', 5]])
    expect(assumed(table, 'italy')).toEqual([])
    expect(assumed(table, 'japan')).toEqual([['japan-trade', 10]])
    table.until('japan').play('capture', { place: 'french-indo-china' })
    expect(assumed(table, 'japan')).toEqual([['japan-trade', 0]])
  })

  it('leave out an objective that fails for another reason', () => {
    expect(assumed(globalTable().give('britain', 'norway'), 'germany')).toEqual([])
  })
})
