import { tapIdOf, type Stamp } from '@/core/ledger/entry'
import { headOf, type Ledger } from '@/core/ledger/ledger'
import { fromTop } from '@/core/ledger/stack'
import { withTap, type NotCountedReason, type Tap } from '@/core/ledger/tap'
import type { Id } from '@/core/model/values'
import { playedOnFrom, type PendingTap } from './pending-tap'

/** Works out what taps will do once they are stored, and decides none twice on the same ledger. */
export class TapOutcomes {
  private readonly decided = new WeakMap<
    Stamp,
    { before: Ledger; after: Ledger | NotCountedReason }
  >()

  decide(before: Ledger, tap: Tap): Ledger | NotCountedReason {
    const known = this.decided.get(tap.stamp)
    const after = known?.before === before ? known.after : withTap(before, tap)
    this.decided.set(tap.stamp, { before, after })
    return after
  }

  /** What the tap has already been found to make of this very ledger. */
  known(before: Ledger, { stamp }: Tap): Ledger | undefined {
    const known = this.decided.get(stamp)
    return known?.before === before && typeof known.after !== 'string' ? known.after : undefined
  }

  /** The stored game with the taps played on top. */
  withTaps(stored: Ledger, taps: readonly PendingTap[]): Ledger {
    let storedIds: Set<Id> | undefined
    // A write that reported failure may have landed, and so may another tab's.
    const isStored = ({ id }: Stamp): boolean =>
      id === headOf(stored) ||
      (storedIds ??= new Set([...fromTop(stored.entries)].map((entry) => tapIdOf(entry.id)))).has(
        id,
      )
    const fallen = new Set<PendingTap>()
    return taps.reduce((ledger, tap) => {
      if (fallen.has(tap)) return ledger
      const after =
        this.known(ledger, tap) ?? (isStored(tap.stamp) ? ledger : this.decide(ledger, tap))
      if (after === 'turn-moved') for (const each of playedOnFrom(tap, taps)) fallen.add(each)
      return typeof after === 'string' ? ledger : after
    }, stored)
  }
}
