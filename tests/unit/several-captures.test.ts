import { beforeAll, describe, expect, it } from 'vitest'
import { actionForCaptures } from '@/core/actions/capture-several'
import { flawInGame } from '@/core/integrity/flaws'
import { loadAllMessages } from '@/text/i18n'
import { consequencesOf } from '@/text/sentences/consequences'
import { headline } from '@/text/sentences/headline'
import { globalTable } from '../support/table'

beforeAll(loadAllMessages)

const WEST = ['france', 'normandy-bordeaux', 'finland']
const taking = (table, places) => table.record(actionForCaptures(table.state.turn.player, places))
const owners = (table, places) => places.map((id) => table.place(id).owner)

describe('several captures in one entry', () => {
  it('leave the table that the same captures leave one by one', () => {
    const singly = WEST.reduce((table, place) => taking(table, [place]), globalTable())
    const together = taking(globalTable(), WEST)
    expect([singly.steps.length, together.steps.length]).toEqual([3, 1])
    expect(together.state).toEqual(singly.state)
    expect(flawInGame(together.ledger.game, together.entries)).toBeUndefined()
  })

  it('loot no money twice', () => {
    const table = globalTable().fund('ussr', 14)
    taking(table, ['russia', 'novgorod'])
    expect([table.player('ussr').treasury, table.player('germany').treasury]).toEqual([0, 44])
  })

  it('cannot name a place twice', () => {
    const places = ['france', 'france']
    expect(globalTable().objections('capture-several', { places })).toEqual(['own-side'])
  })

  it('are told with one sum, and with the place of each damaged building', () => {
    const table = taking(globalTable(), WEST)
    const { step, before, after } = table.last
    expect(headline(table.last, table.state)).toBe(
      'Germany captured France (Paris) and Normandy Bordeaux · Germany entered Finland',
    )
    const titles = consequencesOf(step.effects, before, after).map(({ title }) =>
      title.replace(/\s/g, ' '),
    )
    expect(titles.filter((title) => title.startsWith('Income'))).toEqual(['Income +8'])
    expect(titles).toContain('France: Factory 0 → 20 damage')
    expect(titles).toContain('Normandy Bordeaux: Naval base 0 → 5 damage')
  })

  it('can lose one by an edit, and keep the others', () => {
    const table = taking(globalTable(), WEST).endTurns(2)
    const action = actionForCaptures('germany', WEST.slice(1))
    table.correct({ kind: 'edit', step: table.steps[0].id, action })
    expect(owners(table, WEST)).toEqual(['france', 'germany', 'germany'])
  })

  it('lose only the one that a correction has made impossible', () => {
    const table = taking(globalTable(), WEST)
    const action = actionForCaptures('germany', ['france'])
    table.correct({ kind: 'insert', step: table.steps[0].id, action })
    expect(table.steps[1].action.places).toEqual(WEST.slice(1))
    expect(owners(table, WEST)).toEqual(Array(3).fill('germany'))
  })
})

it("calls taking back one's own territory retaking", () => {
  const table = taking(globalTable().give('britain', 'norway'), ['norway'])
  expect(headline(table.last, table.state)).toBe('Germany retook Norway')
})
