import { tapIdOf } from '../ledger/entry'
import type { Id } from '../model/values'
import { leadsTo, pathTo, type Node } from './lineage'
import type { AsideReason, Item, SharedTap } from './record'

/** A tap that was set aside, and that its author has yet to answer. */
export interface Card {
  tap: SharedTap
  aside: Exclude<AsideReason, 'answered'>
  /** What the tap that it gave way to did. */
  rivalLabel?: string
}

/** The items from the root to one record, kept up as that record changes. */
export class Chain {
  readonly items = new Map<Id, Item>()
  private readonly asides = new Map<Id, Card>()
  private readonly answers = new Map<Id, number>()
  /** Undos less redos, of taps that were set aside. */
  private readonly withdrawals = new Map<Id, number>()

  constructor(public end: Node) {}

  /** Returns the items that have left the chain or joined it. */
  moveTo(end: Node): Item[] {
    const [fork, left] = pathTo(this.end, (node) => leadsTo(node, end))
    const [, joined] = pathTo(end, (node) => node === fork)
    const [out = [], into = []] = [left, joined].map((path) => path.flatMap(({ items }) => items))
    for (const item of out) this.count(item, -1)
    for (const item of into) this.count(item, 1)
    this.end = end
    return [...out, ...into]
  }

  isAnswered(tapId: Id): boolean {
    return (this.answers.get(tapId) ?? 0) > 0
  }

  cards(): Card[] {
    return [...this.asides].flatMap(([id, card]) =>
      this.isAnswered(id) || (this.withdrawals.get(id) ?? 0) > 0 ? [] : card,
    )
  }

  private count(item: Item, change: 1 | -1): void {
    const { tap, entry, aside, rival } = item
    const { stamp, intent, answers } = tap
    const add = (counts: Map<Id, number>, id: Id, by: number): void =>
      void counts.set(id, (counts.get(id) ?? 0) + by)
    if (answers) add(this.answers, answers, change)
    if (intent && 'target' in intent && !entry && !aside)
      add(this.withdrawals, tapIdOf(intent.target), intent.kind === 'undo' ? change : -change)
    if (change < 0) return void [this.items, this.asides].forEach((each) => each.delete(stamp.id))
    this.items.set(stamp.id, item)
    if (intent && aside && aside !== 'answered')
      this.asides.set(stamp.id, { tap, aside, rivalLabel: this.items.get(rival ?? '')?.tap.label })
  }
}
