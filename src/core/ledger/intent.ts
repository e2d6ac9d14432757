import type { Action } from '../actions/action'
import { decide } from '../actions/decide'
import type { ObjectionCode } from '../model/decision'
import type { Id } from '../model/values'
import type { Entry } from './entry'
import type { Ledger } from './ledger'

/** What a tap asks for. `waive` lists the objections that the player saw and overruled. */
export type Intent =
  | { kind: 'act'; action: Action; waive: readonly ObjectionCode[] }
  | { kind: 'undo' | 'redo'; target: Id }

/** What the core cannot make for itself. */
export interface Stamp {
  id: Id
  device: Id
  at: number
}

/** The entry that carries the intent out on this ledger, or null if it cannot be. */
export function entryFor(ledger: Ledger, intent: Intent, stamp: Stamp): Entry | null {
  const link = { ...stamp, parent: ledger.head }
  if (intent.kind !== 'act') {
    const stack = intent.kind === 'undo' ? ledger.done : ledger.undone
    return stack?.top.entry.id === intent.target ? { ...link, ...intent } : null
  }
  const { objections, effects } = decide(ledger.state, intent.action)
  if (!objections.every(({ code, waivable }) => waivable && intent.waive.includes(code)))
    return null
  const waived = [...new Set(objections.map(({ code }) => code))]
  return { ...link, kind: 'act', step: { id: stamp.id, action: intent.action, effects, waived } }
}
