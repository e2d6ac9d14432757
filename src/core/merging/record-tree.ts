import { FlawFinder } from '../integrity/flaws'
import { chainLength, tapIdOf } from '../ledger/entry'
import { extend, replay, type Ledger } from '../ledger/ledger'
import type { Id } from '../model/values'
import { Chain } from './chain'
import { byWeight, childOf, leadsTo, outweighs, pathTo, type Node } from './lineage'
import { entriesIn, type Root, type SharedTap, type TapsRecord } from './record'
import type { Onto, Stray } from './settle'

/** Forks are nearly always recent. An older one is replayed from the root. */
const LEDGERS_KEPT = 64

/**
 * All the records of one table. The head is the heaviest sound one, so phones that hold the same
 * records show the same game, in whatever order the records came and with no rule being run.
 */
export class RecordTree {
  readonly chain: Chain
  /** Records that play cannot have produced. They, and whatever follows them, count for nothing. */
  readonly refused = new Set<Id>()
  private readonly nodes = new Map<Id, Node>()
  private readonly orphans = new Map<Id, TapsRecord[]>()
  /** Every record that has each tap. The lightest is where it was made. */
  private readonly holders = new Map<Id, { tap: SharedTap; nodes: [Node, ...Node[]] }>()
  private readonly byLastEntry = new Map<Id | null, Node>()
  private readonly strayIds = new Set<Id>()
  private readonly flawed: Node[] = []
  private readonly ledgers = new Map<Node, Ledger>()
  private readonly rootLedger: Ledger
  private readonly rootTaps: Set<Id>
  private checked?: { upTo: Node; finder: FlawFinder }

  constructor(readonly root: Root) {
    const lastEntry = root.entries.at(-1)?.id ?? null
    const node = { id: root.id, items: [], depth: 0, weight: 0, lastEntry }
    this.nodes.set(root.id, node)
    this.byLastEntry.set(lastEntry, node)
    this.chain = new Chain(node)
    this.rootLedger = replay(root.game, root.entries)
    this.rootTaps = new Set(root.entries.map(({ id }) => tapIdOf(id)))
  }

  get head(): Node {
    return this.chain.end
  }

  get ledger(): Ledger {
    return this.ledgerAt(this.head)
  }

  has(tapId: Id): boolean {
    return this.holders.has(tapId) || this.rootTaps.has(tapId)
  }

  /** The record that a phone was showing, given the last entry that it showed. */
  recordEndingIn(entry: Id | null): Node {
    return entry === this.head.lastEntry ? this.head : (this.byLastEntry.get(entry) ?? this.head)
  }

  /** A record waits for its parent. One that is known already is ignored. */
  add(records: readonly TapsRecord[]): void {
    let best = this.head
    const due = [...records]
    // An array's loop also reaches what is pushed meanwhile.
    for (const record of due) {
      const parent = this.nodes.get(record.after)
      if (!parent)
        this.orphans.set(record.after, [...(this.orphans.get(record.after) ?? []), record])
      const node = parent && !this.nodes.has(record.id) && this.attach(parent, record)
      if (!node) continue
      if (outweighs(node, best) && this.isSound(node)) best = node
      due.push(...(this.orphans.get(record.id) ?? []))
      this.orphans.delete(record.id)
    }
    for (let flawed = this.firstFlawed(best); flawed; flawed = this.firstFlawed(best)) {
      this.flawed.push(flawed)
      this.refused.add(flawed.id)
      const sound = [...this.nodes.values()].filter((node) => this.isSound(node))
      best = sound.reduce((a, b) => (outweighs(b, a) ? b : a))
    }
    for (const { tap } of this.chain.moveTo(best)) this.noteStray(tap.stamp.id)
  }

  ledgerAt(node: Node): Ledger {
    const [from, path] = pathTo(node, (each) => this.ledgers.has(each))
    const entries = path.flatMap(({ items }) => entriesIn(items))
    const ledger = extend(this.ledgers.get(from) ?? this.rootLedger, entries)
    this.ledgers.set(node, ledger)
    const [oldest] = this.ledgers.keys()
    if (oldest && this.ledgers.size > LEDGERS_KEPT) this.ledgers.delete(oldest)
    return ledger
  }

  /** The taps that are not on the chain, in the order in which they are to be settled. */
  strays(): (Stray & { origin: Node })[] {
    const position = ({ origin, tap }: { origin: Node; tap: SharedTap }): number =>
      origin.items.findIndex((item) => item.tap.stamp.id === tap.stamp.id)
    return [...this.strayIds]
      .flatMap((id) => {
        const held = this.holders.get(id)
        const [origin] = held?.nodes.filter((node) => this.isSound(node)).sort(byWeight) ?? []
        if (!held || !origin) return []
        return { tap: held.tap, origin, hadSeen: (other: Id) => this.isBehind(other, origin) }
      })
      .sort((a, b) => byWeight(a.origin, b.origin) || position(a) - position(b))
  }

  /** The chain, for settling taps that were made on those records. */
  onto(origins: readonly Node[]): Onto {
    const [, since] = pathTo(this.head, (node) => origins.every((origin) => leadsTo(node, origin)))
    return {
      ledger: this.ledger,
      recent: since.flatMap(({ items }) => items.flatMap(({ tap, entry }) => (entry ? tap : []))),
      itemOf: (id) => this.chain.items.get(id),
      isAnswered: (id) => this.chain.isAnswered(id),
    }
  }

  private attach(parent: Node, { id, items }: TapsRecord): Node | undefined {
    const entries = entriesIn(items)
    const tapIds = new Set(items.map(({ tap }) => tap.stamp.id))
    const fits =
      chainLength(entries, parent.lastEntry) === entries.length &&
      tapIds.size === items.length &&
      items.every(({ tap, entry }) => !entry || tapIdOf(entry.id) === tap.stamp.id) &&
      ![...tapIds].some((tapId) => this.rootTaps.has(tapId) || this.isBehind(tapId, parent))
    if (!fits) return void this.refused.add(id)
    const node = childOf(parent, id, items)
    this.nodes.set(id, node)
    if (entries.length > 0) this.byLastEntry.set(node.lastEntry, node)
    for (const { tap } of items) {
      const held = this.holders.get(tap.stamp.id)
      if (held) held.nodes.push(node)
      else this.holders.set(tap.stamp.id, { tap, nodes: [node] })
      this.noteStray(tap.stamp.id)
    }
    return node
  }

  /** Whether the tap is in that record or one of its ancestors. */
  isBehind(tapId: Id, node: Node): boolean {
    return !!this.holders.get(tapId)?.nodes.some((holder) => leadsTo(holder, node))
  }

  private noteStray(tapId: Id): void {
    if (this.chain.items.has(tapId)) this.strayIds.delete(tapId)
    else this.strayIds.add(tapId)
  }

  private isSound(node: Node): boolean {
    return !this.flawed.some((flawed) => leadsTo(flawed, node))
  }

  /** The check goes on from the last head, and starts again only where the chain was rewritten. */
  private firstFlawed(end: Node): Node | undefined {
    const { checked } = this
    const [from, path] = pathTo(end, (node) => node === checked?.upTo)
    const finder = from === checked?.upTo ? checked.finder : new FlawFinder(this.root.game)
    if (finder !== checked?.finder) for (const entry of this.root.entries) finder.inNext(entry)
    const flawed = path.find(({ items }) => entriesIn(items).some((entry) => finder.inNext(entry)))
    this.checked = flawed ? undefined : { upTo: end, finder }
    return flawed
  }
}
