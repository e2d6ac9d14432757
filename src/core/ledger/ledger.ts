import { applyAll, openingState } from '../model/apply'
import type { State } from '../model/state'
import type { Id } from '../model/values'
import type { ActEntry, Entry } from './entry'
import type { Game } from './game'
import { push, type Stack } from './stack'

/** An entry with the table on either side of it. The states share all that did not change. */
export interface Played {
  entry: ActEntry
  before: State
  after: State
}

export interface Ledger {
  game: Game
  state: State
  head: Id | null
  length: number
  done: Stack<Played>
  undone: Stack<Played>
}

export function replay(game: Game, entries: readonly Entry[]): Ledger {
  const state = openingState(game.rules, game.setup)
  return extend({ game, state, head: null, length: 0, done: null, undone: null }, entries)
}

export function extend(ledger: Ledger, entries: readonly Entry[]): Ledger {
  return entries.reduce(
    (last, entry) => ({ ...last, ...play(last, entry), head: entry.id, length: last.length + 1 }),
    ledger,
  )
}

/** An undo or redo whose target is not on top does nothing. */
function play({ state, done, undone }: Ledger, entry: Entry): Partial<Ledger> {
  switch (entry.kind) {
    case 'act': {
      const after = applyAll(state, entry.step.effects)
      return { state: after, done: push(done, { entry, before: state, after }), undone: null }
    }
    case 'undo':
      if (done?.top.entry.id !== entry.target) return {}
      return { state: done.top.before, done: done.rest, undone: push(undone, done.top) }
    case 'redo':
      if (undone?.top.entry.id !== entry.target) return {}
      return { state: undone.top.after, done: push(done, undone.top), undone: undone.rest }
  }
}
