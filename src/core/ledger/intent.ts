import * as v from 'valibot'
import { ActionSchema } from '../actions/action'
import { decide } from '../actions/decide'
import { OBJECTION_CODES } from '../model/decision'
import { findById } from '../model/lists'
import { IdSchema } from '../model/values'
import { changesIn, CorrectionSchema, planCorrection, warningsIn } from './correction'
import { EntrySchema, SecretEventSchema, type Entry, type Stamp } from './entry'
import { extend, headOf, type Ledger } from './ledger'

/** What a tap asks for. `waive` and `seen` list what the players were warned of, and accepted. */
export const IntentSchema = v.variant('kind', [
  v.object({
    kind: v.literal('act'),
    action: ActionSchema,
    waive: v.array(v.picklist(OBJECTION_CODES)),
  }),
  v.object({ kind: v.literal('correct'), correction: CorrectionSchema, seen: v.array(v.string()) }),
  v.object({ kind: v.picklist(['undo', 'redo']), target: IdSchema }),
  SecretEventSchema,
])
export type Intent = v.InferOutput<typeof IntentSchema>

/** The entry that carries the intent out on this ledger, or null if it cannot be. */
export function entryFor(ledger: Ledger, intent: Intent, stamp: Stamp): Entry | null {
  const link = { ...stamp, parent: headOf(ledger) }
  switch (intent.kind) {
    case 'act': {
      const { objections, effects } = decide(ledger.state, intent.action)
      if (!objections.every(({ code, waivable }) => waivable && intent.waive.includes(code)))
        return null
      const waived = [...new Set(objections.map(({ code }) => code))]
      return {
        ...link,
        kind: 'act',
        step: { id: stamp.id, action: intent.action, effects, waived },
      }
    }
    case 'correct': {
      const plan = planCorrection(ledger, intent.correction, stamp.id)
      const seen = new Set(intent.seen)
      if (!plan || !warningsIn(plan).every((warning) => seen.has(warning))) return null
      return { ...link, kind: 'correct', ...changesIn(plan, intent.correction) }
    }
    case 'secret':
      return findById(ledger.state.players, intent.player) ? { ...link, ...intent } : null
    default: {
      const stack = intent.kind === 'undo' ? ledger.done : ledger.undone
      return stack?.top.entry.id === intent.target ? { ...link, ...intent } : null
    }
  }
}

/** Parsing copies the entry, and proves that what is written can be read back. */
export function withIntent(ledger: Ledger, intent: Intent, stamp: Stamp): Ledger | null {
  const entry = entryFor(ledger, intent, stamp)
  return entry && extend(ledger, [v.parse(EntrySchema, entry)])
}
