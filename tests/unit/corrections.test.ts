import fc from 'fast-check'
import * as v from 'valibot'
import { beforeAll, describe, expect, it } from 'vitest'
import { planCorrection, warningsIn } from '@/core/ledger/correction'
import { EntrySchema } from '@/core/ledger/entry'
import { replay } from '@/core/ledger/ledger'
import { OBJECTION_CODES } from '@/core/model/decision'
import { loadAllMessages } from '@/text/i18n'
import { revisionWords } from '@/text/sentences/corrections'
import { netChanges } from '@/text/sentences/net-changes'
import { undoText } from '@/text/sentences/undo'
import { playOut, randomGames } from '../support/random-play'
import { BLUE, blocks, globalTable, RED, steps, Table } from '../support/table'

beforeAll(loadAllMessages)

/** These may be restated, and `later-entries.test.ts` has what they must then become. */
const mayBeRestated = ({ action, effects }) =>
  ['move-order', 'edit-unit', 'repair'].includes(action.kind) ||
  !!action.changes?.buildings ||
  (action.kind === 'buy' && effects.some(({ kind }) => kind === 'order-replaced'))

const plan = (table, correction) => planCorrection(table.ledger, correction, 'new')
const wordsOf = (table, correction) =>
  plan(table, correction)
    .revisions.slice(1)
    .map((each) => revisionWords(each, table.state))

describe('a correction', () => {
  it('pays the income of a forgotten capture, and stores only the steps that changed', () => {
    const table = globalTable({ objectives: undefined }).endTurns(9)
    const before = table.state
    const entry = table.correct({
      kind: 'insert',
      step: 'e0',
      action: { kind: 'capture', actor: 'germany', place: 'finland' },
    })
    expect(table.player('germany').treasury).toBe(30 + 2 * 32)
    expect(entry.replace.map(({ id }) => id)).toEqual(['e0', 'e8'])
    expect(
      netChanges(before, table.state).map(({ title, detail }) =>
        `${title}: ${detail}`.replace(/\s/g, ' '),
      ),
    ).toEqual([
      "Germany's cash: 90 → 94",
      'Finland: Nobody → Germany',
      'Income +2: Germany 30 → 32',
    ])
    expect(undoText(table.ledger)).toBe('Inserted: Germany entered Finland')
  })

  it('warns of a step that it drops, though the same objection was once waived', () => {
    const table = globalTable()
      .give('italy', 'poland')
      .play('capture', { place: 'poland' }, ['own-side'])
    const action = { kind: 'edit-place', place: 'poland', changes: { owner: 'germany' } }
    const plan = planCorrection(table.ledger, { kind: 'insert', step: 'e1', action }, 'new')
    expect(warningsIn(plan)).toEqual(['e1 own-side'])
  })

  it('is taken back whole by one undo, after which the entries before it undo as ever', () => {
    const table = new Table().play('capture', { place: 'p2-capital' }).endTurns(4)
    const { state } = table
    table.correct({ kind: 'strike', step: 'e0' })
    expect(table.treasuries()).toEqual([30, 30])
    table.undo()
    expect(table.state).toEqual(state)
    table.redo()
    expect(table.treasuries()).toEqual([30, 30])
    table.undo()
    table.undo()
    expect(table.state.turn).toMatchObject({ round: 2, player: RED })
  })

  it('is not recorded until its new objections have been seen, and keeps a purchase secret', () => {
    const table = new Table()
      .play('convert-resource', { amount: 6 })
      .play('buy', { order: blocks('armor', 2) })
    const correction = {
      kind: 'edit',
      step: 'e0',
      action: { kind: 'convert-resource', actor: BLUE, amount: 1 },
    }
    expect(warningsIn(plan(table, correction))).toEqual(['e1 funds'])
    expect(wordsOf(table, correction)).toEqual([
      {
        title: 'Blue spent 16 PP',
        details: [],
        warnings: ['There would not have been enough cash for it.'],
      },
    ])
    expect(table.attempt({ kind: 'correct', correction, seen: [] })).toBeNull()
    table.correct(correction)
    expect([table.treasuries(), table.steps[1].waived]).toEqual([[-5, 10], ['funds']])
  })

  it('strikes what has become impossible, and says so', () => {
    const table = new Table()
      .play('build', { place: 'p1-south-city', building: 'training-camp' })
      .endTurns(1)
      .raid('p1-south-city', 'training-camp', 2)
    expect(wordsOf(table, { kind: 'strike', step: 'e0' })).toMatchObject([
      { details: ['It can no longer happen, so it is deleted too.'] },
    ])
    expect(table.correct({ kind: 'strike', step: 'e0' }).strike).toEqual(['e0', 'e2'])
  })

  it('says when a number set by hand swallows it', () => {
    const table = new Table().play('buy', { order: steps('infantry', 2) }).fund(BLUE, 20)
    expect(wordsOf(table, { kind: 'strike', step: 'e0' })[0].details.join()).toContain(
      'ends up the same',
    )
    expect(netChanges(table.state, plan(table, { kind: 'strike', step: 'e0' }).state)).toEqual([])
  })

  it('decides a finished game again', () => {
    const table = new Table()
      .record({ kind: 'add-bonus', bonus: { id: 'b', side: 'a', points: 9 } })
      .record({ kind: 'finish' })
    expect(table.state.result.winner).toBe('a')
    table.correct({ kind: 'strike', step: 'e0' })
    expect(table.state.result.winner).toBeNull()
  })

  it('is nothing where the step is not there, the edit is the same, or the action could not be taken', () => {
    const table = new Table().endTurns(1)
    const endTurn = (actor) => ({ kind: 'end-turn', actor })
    for (const correction of [
      { kind: 'strike', step: 'x' },
      { kind: 'edit', step: 'e0', action: endTurn(BLUE) },
      { kind: 'insert', step: 'e0', action: endTurn(RED) },
    ])
      expect(plan(table, correction)).toBeUndefined()
  })

  it('gives the game that was played right from the start, however often it is corrected', () => {
    const corrections = fc.array(
      fc.tuple(fc.constantFrom('strike', 'edit', 'insert'), fc.nat(), fc.nat()),
      { minLength: 1, maxLength: 4 },
    )
    const made = { strike: 0, edit: 0, insert: 0, knockOn: 0 }
    const check = (game, wanted) => {
      const table = playOut(game)
      const actions = table.steps.map(({ action }) => action)
      for (const [kind, place, pick] of wanted) {
        const { steps: standing, state } = table
        const [at, action] = [place % standing.length, actions[pick % actions.length]]
        const entry = standing.length > 0 && table.correct({ kind, step: standing[at].id, action })
        if (!entry) continue
        made[kind]++
        made.knockOn += Number(entry.strike.length + entry.replace.length > 1)

        const meant = standing
          .map((step) => {
            const now = table.steps.find(({ id }) => id === step.id)
            // A repair is cut down to the damage that is left, which may be none.
            if (!now && step.action.kind === 'repair') return []
            return now && [step, now].some(mayBeRestated) ? now.action : step.action
          })
          .toSpliced(at, Number(kind !== 'insert'), ...(kind === 'strike' ? [] : [action]))
          .flat()
        const direct = new Table(game)
        for (const each of meant)
          direct.attempt({ kind: 'act', action: each, waive: OBJECTION_CODES })
        expect(table.state).toEqual(direct.state)
        table.undo()
        expect(table.state).toEqual(state)
        table.redo()
      }
      const stored = v.parse(v.array(EntrySchema), JSON.parse(JSON.stringify(table.entries)))
      expect(replay(table.ledger.game, stored).state).toEqual(table.state)
    }
    fc.assert(fc.property(randomGames, corrections, check), { seed: 6, numRuns: 80 })
    expect(Math.min(...Object.values(made))).toBeGreaterThan(15)
  })
})
