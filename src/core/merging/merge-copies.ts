import { planCorrection, warningsIn, type Correction } from '../ledger/correction'
import { tapIdOf, type CorrectEntry, type Entry } from '../ledger/entry'
import type { Intent } from '../ledger/intent'
import { entriesOf, extend, headOf, lengthOf, replay, type Ledger } from '../ledger/ledger'
import { turnNameOf } from '../ledger/tap'
import type { Id } from '../model/values'
import type { Item, SharedTap } from './record'
import { settle } from './settle'

/** What it takes to bring one copy of a game into another. */
export interface CopyMerge {
  /** How many entries the two have in common from the start. */
  shared: number
  /** Each tap that only the other copy has, with that copy as the tap left it. */
  items: (Item & { there: Ledger })[]
  ledger: Ledger
}

function correctionIn({ subject, insert, replace }: CorrectEntry): Correction {
  if (insert) return { kind: 'insert', step: insert.before, action: insert.step.action }
  const edited = replace.find(({ id }) => id === subject)
  return edited
    ? { kind: 'edit', step: subject, action: edited.action }
    : { kind: 'strike', step: subject }
}

/** A file has only entries, so what the players asked for is read back out of each. */
function intentOf(entry: Entry, before: Ledger): Intent {
  switch (entry.kind) {
    case 'act':
      return { kind: 'act', action: entry.step.action, waive: entry.step.waived }
    case 'correct': {
      const correction = correctionIn(entry)
      const plan = planCorrection(before, correction, entry.subject)
      return { kind: 'correct', correction, seen: plan ? warningsIn(plan) : [] }
    }
    case 'secret':
      return { kind: 'secret', player: entry.player, event: entry.event, round: entry.round }
    default:
      return { kind: entry.kind, target: entry.target }
  }
}

function tapsAfter(fork: Ledger, entries: readonly Entry[]): { tap: SharedTap; there: Ledger }[] {
  let there = fork
  return entries.map((entry) => {
    const stamp = { id: tapIdOf(entry.id), device: entry.device, at: entry.at }
    const tap = { stamp, intent: intentOf(entry, there), madeIn: turnNameOf(there.state) }
    there = extend(there, [entry])
    return { tap, there }
  })
}

/** The copy that has gone further is kept as it is. Any two phones choose the same one. */
export function leads(a: Ledger, b: Ledger): boolean {
  return lengthOf(a) === lengthOf(b)
    ? (headOf(a) ?? '') <= (headOf(b) ?? '')
    : lengthOf(a) > lengthOf(b)
}

/** `isKnown` names further taps that `base` has already dealt with. */
export function mergeCopies(
  base: Ledger,
  other: Ledger,
  mark: string,
  isKnown: (tapId: Id) => boolean = () => false,
): CopyMerge {
  const [ours, theirs] = [entriesOf(base), entriesOf(other)]
  const parting = theirs.findIndex(({ id }, at) => id !== ours[at]?.id)
  const shared = parting < 0 ? theirs.length : parting
  const fork = replay(base.game, ours.slice(0, shared))
  const recent = tapsAfter(fork, ours.slice(shared)).map(({ tap }) => tap)
  const held = new Set(ours.map(({ id }) => tapIdOf(id)))
  const made = tapsAfter(fork, theirs.slice(shared))
  const positions = new Map(made.map(({ tap }, at) => [tap.stamp.id, at]))
  const strays = made
    .map((each, at) => ({ ...each, hadSeen: (id: Id) => (positions.get(id) ?? Infinity) < at }))
    .filter(({ tap }) => !held.has(tap.stamp.id) && !isKnown(tap.stamp.id))
  const onto = { ledger: base, recent, itemOf: () => undefined, isAnswered: () => false }
  const { items, ledger } = settle(onto, strays, mark)
  return {
    shared,
    ledger,
    items: items.map((item, at) => ({ ...item, there: strays[at]?.there ?? other })),
  }
}
