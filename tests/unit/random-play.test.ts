import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { ActionSchema } from '@/core/actions/action'
import { decide } from '@/core/actions/decide'
import { EntrySchema } from '@/core/ledger/entry'
import { replay } from '@/core/ledger/ledger'
import { statementOf } from '@/core/ledger/statement'
import { sum } from '@/core/model/lists'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import { playOut, randomGames } from '../support/random-play'
import { Table } from '../support/table'

const SEEDED = { seed: 1940, numRuns: 110 }
const forAllGames = (check) =>
  fc.assert(
    fc.property(randomGames, (game) => void check(game)),
    SEEDED,
  )
const money = (state) => sum(state.players, (player) => player.treasury)
const KINDS = ActionSchema.options.map((option) => option.entries.kind.literal)

describe('random play', () => {
  it('records every kind of action', () => {
    const seen = new Set()
    forAllGames((game) =>
      playOut(game, ({ entry }) => seen.add(entry.step?.action.kind ?? entry.kind)),
    )
    expect([...seen].sort()).toEqual([...KINDS, 'undo', 'redo'].sort())
  })

  it('covers each ruleset', () => {
    expect(new Set(fc.sample(randomGames, SEEDED).map(({ rules }) => rules.id))).toEqual(
      new Set(RULESET_IDS),
    )
  })

  it('replays from stored entries to the live state', () => {
    forAllGames((game) => {
      const table = playOut(game)
      const stored = v.parse(v.array(EntrySchema), JSON.parse(JSON.stringify(table.entries)))
      expect(replay(table.ledger.game, stored).state).toEqual(table.state)
    })
  })

  it('ends where a game ends in which the undone actions were never taken', () => {
    forAllGames((game) => {
      const table = playOut(game)
      const direct = new Table(game)
      for (const { action, waived } of table.steps) direct.record(action, waived)
      expect(direct.state).toEqual(table.state)
    })
  })

  it('restores exactly on undo and on redo', () => {
    forAllGames((game) => {
      // Kept as text, so that a state changed in place would show.
      let before = JSON.stringify(new Table(game).state)
      playOut(game, ({ table, entry }) => {
        const after = JSON.stringify(table.state)
        if (entry.kind === 'act') {
          table.undo()
          expect(JSON.stringify(table.state)).toBe(before)
          table.redo()
          expect(JSON.stringify(table.state)).toBe(after)
        }
        before = after
      })
    })
  })

  it('conserves money in a capture, and loots nobody into debt, and at most 10 without capitals', () => {
    let looted = 0
    forAllGames((game) =>
      playOut(game, ({ table, entry, before }) => {
        if (entry.step?.action.kind !== 'capture') return
        expect(money(table.state)).toBe(money(before))
        for (const { id, treasury } of before.players) {
          const lost = treasury - table.player(id).treasury
          expect(lost).toBeLessThanOrEqual(
            Math.min(before.rules.capitals ? Infinity : 10, Math.max(0, treasury)),
          )
          looted += Math.max(0, lost)
        }
      }),
    )
    expect(looted).toBeGreaterThan(100)
  })

  it('keeps damage in range, and destroys only the streamlined facilities, at 8', () => {
    forAllGames((game) =>
      playOut(game, ({ table }) => {
        const wrong = table.state.places
          .flatMap((place) => place.buildings)
          .filter(({ kind, damage, destroyed }) => {
            const isLarge = kind === 'factory' || kind === 'major-complex'
            const most = isLarge ? 20 : table.state.rules.capitals ? 6 : 8
            return damage < 0 || damage > most || destroyed !== (most === 8 && damage === 8)
          })
        expect(wrong).toEqual([])
      }),
    )
  })

  it('leaves one complex at most in a place, gives turns only to powers, and keeps Britain and ANZAC in the same wars', () => {
    forAllGames((game) =>
      playOut(game, ({ table: { state } }) => {
        const complexes = state.places.map(
          ({ buildings }) => buildings.filter(({ kind }) => kind.endsWith('complex')).length,
        )
        expect(Math.max(0, ...complexes)).toBeLessThanOrEqual(1)
        const toPlay = state.players.find(({ id }) => id === state.turn.player)
        expect(toPlay?.partOf ?? toPlay?.isAbsent).toBeUndefined()
        const enemiesOf = (id) =>
          state.wars
            .filter((war) => war.includes(id))
            .flat()
            .filter((each) => each !== id)
            .sort()
        if (state.rules.wars?.together) expect(enemiesOf('anzac')).toEqual(enemiesOf('britain'))
      }),
    )
  })

  it('explains every treasury back to its starting sum', () => {
    forAllGames((game) => {
      const { ledger } = playOut(game)
      for (const { id, treasury } of game.setup.players) {
        expect(statementOf(ledger, id, Infinity).broughtForward).toBe(treasury)
      }
    })
  })

  it('meets nonsense with an objection, never an exception', () => {
    const { state } = new Table()
    const field = fc.constantFrom('actor', 'place', 'order', 'strikes', 'target', 'value', 'points')
    const value = fc.oneof(fc.anything(), fc.constantFrom('p1', 'constructor', '__proto__'))
    const kind = fc.constantFrom('x', 'buy', 'raid', 'repair', 'capture', 'set-number')
    fc.assert(
      fc.property(kind, fc.dictionary(field, value), (name, fields) => {
        expect(decide(state, { ...fields, kind: name }).objections).not.toEqual([])
      }),
      { ...SEEDED, numRuns: 300 },
    )
  })
})
