import * as v from 'valibot'
import type { State } from '../model/state'
import { StampSchema } from './entry'
import { IntentSchema, withIntent } from './intent'
import type { Ledger } from './ledger'

/** What a player asked for, before it has become an entry. */
export const TapSchema = v.object({
  intent: IntentSchema,
  stamp: StampSchema,
  /** The turn that it was made in. Format 1 did not note it. */
  madeIn: v.optional(v.string()),
})
export type Tap = v.InferOutput<typeof TapSchema>

export const NOT_COUNTED_REASONS = ['turn-moved', 'game-changed'] as const
export type NotCountedReason = (typeof NOT_COUNTED_REASONS)[number]

/** Names a turn as the players do. Its serial number would change with a correction. */
export function turnNameOf({ turn }: State): string {
  return `${turn.round}/${turn.player ?? ''}`
}

/** An action counts only in the turn that it was made in. Other intents name their own target. */
export function withTap(ledger: Ledger, { intent, stamp, madeIn }: Tap): Ledger | NotCountedReason {
  if (intent.kind === 'act' && madeIn !== undefined && madeIn !== turnNameOf(ledger.state))
    return 'turn-moved'
  return withIntent(ledger, intent, stamp) ?? 'game-changed'
}
