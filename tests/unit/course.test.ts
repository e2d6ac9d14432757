import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { playedFromNewest, playedInOrder } from '@/core/ledger/course'
import { changesDone, changesUndone, replay } from '@/core/ledger/ledger'
import { fromTop } from '@/core/ledger/stack'
import { applyAll } from '@/core/model/apply'
import { Table } from '../support/table'

const converting = (table, amount) => table.move('convert-resource', { amount })

function longGame(length) {
  const table = new Table()
  for (let step = 0; step < length; step++) table.record(converting(table, 1 + (step % 7)))
  return table
}

/** Every object that the value keeps alive. */
function reachable(value) {
  const found = new Set([value])
  for (const each of found)
    for (const part of each instanceof Map ? each.values() : Object.values(each))
      if (typeof part === 'object' && part) found.add(part)
  return [...found]
}

describe('the course', () => {
  it.each([0, 1, 31, 32, 33, 100])(
    'of %i steps gives the table around each, from either end',
    (length) => {
      const { opening, course, state } = longGame(length).ledger
      const inOrder = [...playedInOrder(opening, course)]
      expect(inOrder.map(({ before }) => before).concat(state)).toEqual([
        opening,
        ...inOrder.map(({ after }) => after),
      ])
      expect([...playedFromNewest(opening, course)].reverse()).toEqual(inOrder)
      expect(inOrder).toHaveLength(length)
    },
  )

  it('keeps few tables, and no second copy of itself for each correction', () => {
    const table = longGame(640)
    const plain = reachable(replay(table.ledger.game, table.entries))
    for (let step = 0; step < 30; step++) table.correct({ kind: 'strike', step: `e${step}` })
    for (const ledger of [table.ledger, replay(table.ledger.game, table.entries)]) {
      const kept = reachable(ledger)
      expect(kept.filter((each) => 'turn' in each && 'players' in each).length).toBeLessThan(25)
      expect(kept.length).toBeLessThan(1.2 * plain.length)
    }
  })

  it('is put back step for step by undo and redo, through any run of corrections', () => {
    const moves = fc.array(
      fc.tuple(
        fc.constantFrom('strike', 'edit', 'insert', 'act', 'undo', 'undo', 'redo'),
        fc.nat(),
      ),
      { minLength: 30, maxLength: 60 },
    )
    const check = (wanted) => {
      const table = longGame(70)
      const listed = (course) =>
        [...fromTop(course)].map(({ step, amended }) => [step.id, step.action.amount, amended])
      const courses = [listed(table.ledger.course)]
      let at = 0
      for (const [kind, pick] of wanted) {
        const action = converting(table, 10 + table.entries.length)
        if (kind === 'undo') at -= Number(at > 0 && !!table.undo())
        else if (kind === 'redo') at += Number(!!table.redo())
        else {
          if (kind === 'act') table.record(action)
          else table.correct({ kind, step: table.steps[pick % table.steps.length].id, action })
          courses.splice(++at, Infinity, listed(table.ledger.course))
        }
        const { course, opening, state } = table.ledger
        expect(listed(course)).toEqual(courses[at])
        expect(state).toEqual(
          applyAll(
            opening,
            table.steps.flatMap(({ effects }) => effects),
          ),
        )
      }
      const earlier = [...changesDone(table.ledger)]
        .slice(0, at)
        .map(({ before }) => listed(before))
      const later = [...changesUndone(table.ledger)].map(({ after }) => listed(after))
      expect([...earlier.reverse(), courses[at], ...later]).toEqual(courses)
      expect(replay(table.ledger.game, table.entries).state).toEqual(table.state)
    }
    fc.assert(fc.property(moves, check), { seed: 15, numRuns: 20 })
  })
})
