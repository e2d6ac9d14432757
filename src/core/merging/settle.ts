import * as v from 'valibot'
import { planCorrection } from '../ledger/correction'
import { EntrySchema, tapIdOf } from '../ledger/entry'
import { entryFor, type Intent } from '../ledger/intent'
import { extend, type Ledger } from '../ledger/ledger'
import { isStrikeOf } from '../ledger/own-steps'
import { fromTop } from '../ledger/stack'
import { turnNameOf } from '../ledger/tap'
import type { Id } from '../model/values'
import type { AsideReason, Item, SharedTap } from './record'
import { belongsToTurn, meaningOf, subjectsOf } from './subjects'

/** A tap that the game's chain lacks. */
export interface Stray {
  tap: SharedTap
  hadSeen: (tapId: Id) => boolean
}

/** The chain that strays are settled onto. */
export interface Onto {
  ledger: Ledger
  /** Its standing taps that some stray's author may not have seen. */
  recent: readonly SharedTap[]
  itemOf: (tapId: Id) => Item | undefined
  isAnswered: (tapId: Id) => boolean
}

export type EntryMaker = typeof entryFor

class Settlement {
  readonly items = new Map<Id, Item>()
  ledger: Ledger
  private readonly byKey = new Map<string, SharedTap[]>()
  private readonly answeredByStray: Set<Id | undefined>
  private readonly answeredHere = new Set<Id | undefined>()
  private standingSteps?: { of: Ledger; ids: Set<Id> }

  constructor(
    private readonly onto: Onto,
    strays: readonly Stray[],
    private readonly mark: string,
    private readonly makeEntry: EntryMaker,
  ) {
    this.ledger = onto.ledger
    this.answeredByStray = new Set(strays.map(({ tap }) => tap.answers))
    for (const tap of onto.recent) this.index(tap)
  }

  add(stray: Stray): void {
    const { tap } = stray
    const against = this.against(stray)
    const item: Item = against ? { tap, ...against } : this.carried(tap)
    this.items.set(tap.stamp.id, item)
    this.answeredHere.add(tap.answers)
    if (!item.entry) return
    this.ledger = extend(this.ledger, [item.entry])
    this.index(tap)
  }

  private against({ tap, hadSeen }: Stray): { aside: AsideReason; rival?: Id } | undefined {
    const { stamp, intent, madeIn, answers } = tap
    if (this.onto.isAnswered(stamp.id) || this.answeredByStray.has(stamp.id))
      return { aside: 'answered' }
    const isSettled = (id: Id): boolean =>
      !!this.itemOf(id)?.entry || this.onto.isAnswered(id) || this.answeredHere.has(id)
    if (answers && isSettled(answers)) return { aside: 'already' }
    const unseen = (key = ''): Id | undefined =>
      this.byKey.get(key)?.findLast((other) => !hadSeen(other.stamp.id) && this.stands(other))
        ?.stamp.id
    if (unseen(meaningOf(tap))) return { aside: 'already' }
    const rival = subjectsOf(tap).map(unseen).find(Boolean)
    if (rival) return { aside: 'same-thing', rival }
    const isLate = madeIn !== undefined && madeIn !== turnNameOf(this.ledger.state)
    return isLate && intent?.kind === 'act' && belongsToTurn(intent.action)
      ? { aside: 'turn-moved' }
      : undefined
  }

  private carried(tap: SharedTap): Item {
    const { stamp, intent } = tap
    // Taking back a tap that does not count only takes its card away.
    if (!intent || ('target' in intent && this.itemOf(tapIdOf(intent.target))?.aside))
      return { tap }
    const meant = 'target' in intent ? this.retargeted(intent) : intent
    const entry = meant && this.makeEntry(this.ledger, meant, stamp)
    if (!entry) return { tap, aside: 'target' in intent ? 'nothing-left' : 'objection' }
    return { tap, entry: v.parse(EntrySchema, { ...entry, id: `${stamp.id}~${this.mark}` }) }
  }

  /** A step that others have played over is struck in place of being undone, if that changes none of theirs. */
  private retargeted({ kind, target }: Extract<Intent, { target: Id }>): Intent | undefined {
    const top = (kind === 'undo' ? this.ledger.done : this.ledger.undone)?.top.entry.id
    if (top && tapIdOf(top) === tapIdOf(target)) return { kind, target: top }
    const last = this.ledger.done?.top.entry
    if (kind === 'redo' && last && isStrikeOf(last, tapIdOf(target)))
      return { kind: 'undo', target: last.id }
    const correction = { kind: 'strike', step: tapIdOf(target) } as const
    const plan = kind === 'undo' && planCorrection(this.ledger, correction, 'unused')
    return plan && plan.revisions.length === 1
      ? { kind: 'correct', correction, seen: [] }
      : undefined
  }

  private itemOf(tapId: Id): Item | undefined {
    return this.items.get(tapId) ?? this.onto.itemOf(tapId)
  }

  private index(tap: SharedTap): void {
    for (const key of [meaningOf(tap) ?? [], subjectsOf(tap)].flat()) {
      const taps = this.byKey.get(key) ?? []
      this.byKey.set(key, taps)
      taps.push(tap)
    }
  }

  /** A step or a correction that has been taken back is no rival. */
  private stands({ stamp, intent }: SharedTap): boolean {
    const { ledger } = this
    if (intent?.kind === 'correct')
      return [...fromTop(ledger.done)].some(({ entry }) => tapIdOf(entry.id) === stamp.id)
    if (this.standingSteps?.of !== ledger) {
      const ids = new Set([...fromTop(ledger.course)].map(({ step }) => step.id))
      this.standingSteps = { of: ledger, ids }
    }
    return intent?.kind !== 'act' || this.standingSteps.ids.has(stamp.id)
  }
}

/**
 * Decides each stray again, in the order given, and either carries it over or sets it aside. `mark`
 * tells the new entries from those that any other merge makes of the same taps.
 */
export function settle(
  onto: Onto,
  strays: readonly Stray[],
  mark: string,
  makeEntry: EntryMaker = entryFor,
): { items: Item[]; ledger: Ledger } {
  const settlement = new Settlement(onto, strays, mark.slice(-8), makeEntry)
  for (const stray of strays) settlement.add(stray)
  return { items: [...settlement.items.values()], ledger: settlement.ledger }
}
