import type { NotCountedReason } from '@/core/ledger/tap'
import type { Id } from '@/core/model/values'
import { playedOnFrom, type PendingTap } from './pending-tap'
import type { SpareTaps } from './spare-taps'

export interface PendingWritesPorts {
  /** Resolves once the tap is stored, or to why it does not count. It may be called again for the same tap. */
  write: (tap: PendingTap) => Promise<NotCountedReason | undefined>
  spares: Pick<SpareTaps, 'all' | 'put' | 'remove'>
  onChange: () => void
  /** The tap is stored, or has been marked as not counted. */
  onSettled: (tap: PendingTap) => void
}

/**
 * The one queue of taps on their way to storage. Each game's taps are written in order.
 *
 *     add ─> waiting ─────────┬─> stored, and gone from the queue
 *               └─> failed ───┤
 *                   (retried) └─> not counted ─> dismissed
 *
 * A tap that has failed, does not count or may wait long has a spare, which outlasts the page.
 */
export class PendingWrites {
  private taps: readonly PendingTap[]
  /** The games whose taps are to be tried next. */
  private readonly due = new Set<Id>()
  private writing?: Promise<void>

  constructor(private readonly ports: PendingWritesPorts) {
    this.taps = inOrder(ports.spares.all())
  }

  /** Those that are waiting or have failed, of one game or of all. */
  unwritten(copyId?: Id): PendingTap[] {
    return this.taps.filter((tap) => !tap.notCounted && (!copyId || tap.copyId === copyId))
  }

  notCounted(copyId: Id): PendingTap[] {
    return this.taps.filter((tap) => tap.notCounted && tap.copyId === copyId)
  }

  /** It waits until the next `flush`. Behind a tap that has failed, it is in the same danger. */
  add(made: Omit<PendingTap, 'serial'>): void {
    const tap = this.numbered(made)
    this.put([tap])
    if (this.unwritten(tap.copyId).some(({ hasFailed }) => hasFailed)) this.markFailed(tap.copyId)
  }

  /** For a tap that was set aside in a game that is no longer linked. */
  addNotCounted(made: Omit<PendingTap, 'serial'>): void {
    const tap = this.numbered(made)
    this.amend([tap], { notCounted: 'game-changed' })
  }

  /** Tries to write the taps of one game or of all, and resolves when there is no more to try. */
  flush(copyId?: Id): Promise<void> {
    for (const tap of this.unwritten(copyId)) this.due.add(tap.copyId)
    if (this.due.size > 0) this.writing ??= Promise.resolve().then(() => this.writeAllDue())
    return this.writing ?? Promise.resolve()
  }

  /** For a page that may never run again. */
  keepSpares(): void {
    for (const tap of this.unwritten()) this.ports.spares.put(tap)
  }

  /** Another page has changed a spare. This one writes it too, in case that one closes. */
  noteSpare(id: Id, spare: PendingTap | undefined): void {
    const known = this.find(id)
    if (spare) this.put([spare])
    // One that the other page has stored stays shown, until a write finds it there.
    else if (known?.notCounted) this.remove(known)
    const tap = this.find(id)
    if (tap && !(known && spare)) void this.flush(tap.copyId)
  }

  dismiss(copyId: Id): void {
    for (const tap of this.notCounted(copyId)) this.remove(tap)
  }

  /** The game goes on under another id. */
  move(from: Id, copyId: Id): void {
    this.amend(
      this.taps.filter((tap) => tap.copyId === from),
      { copyId },
    )
  }

  private async writeAllDue(): Promise<void> {
    try {
      // A set's loop also reaches what is added meanwhile.
      for (const copyId of this.due) {
        this.due.delete(copyId)
        let [tap] = this.unwritten(copyId)
        while (tap) tap = await this.writeOne(tap)
      }
    } finally {
      this.writing = undefined
    }
  }

  /** Resolves to the game's next tap, unless this one failed. */
  private async writeOne(sent: PendingTap): Promise<PendingTap | undefined> {
    const outcome = await this.ports.write(sent).catch((error: unknown) => {
      console.warn(error)
      return 'failed' as const
    })
    // Meanwhile it may have been moved, or another page may have settled it.
    const tap = this.find(sent.stamp.id)
    const { copyId } = tap ?? sent
    if (outcome === 'failed') return void this.markFailed(copyId)
    if (tap) {
      const fallen = outcome === 'turn-moved' ? playedOnFrom(tap, this.unwritten(copyId)) : []
      if (outcome) this.amend([tap, ...fallen], { notCounted: outcome })
      else this.remove(tap)
      for (const each of [tap, ...fallen]) this.ports.onSettled({ ...each, notCounted: outcome })
    }
    return this.unwritten(copyId)[0]
  }

  /** All of a game's taps fail together, so that another page never finds one without those before it. */
  private markFailed(copyId: Id): void {
    const waiting = this.unwritten(copyId).filter(({ hasFailed }) => !hasFailed)
    if (waiting.length > 0) this.amend(waiting, { hasFailed: true })
  }

  private numbered(made: Omit<PendingTap, 'serial'>): PendingTap {
    return { ...made, serial: (this.taps.at(-1)?.serial ?? 0) + 1 }
  }

  private find(id: Id): PendingTap | undefined {
    return this.taps.find(({ stamp }) => stamp.id === id)
  }

  private amend(taps: readonly PendingTap[], change: Partial<PendingTap>): void {
    const amended = taps.map((tap) => ({ ...tap, ...change }))
    for (const tap of amended) this.ports.spares.put(tap)
    this.put(amended)
  }

  private put(taps: readonly PendingTap[]): void {
    const ids = new Set(taps.map(({ stamp }) => stamp.id))
    this.taps = inOrder([...this.taps.filter(({ stamp }) => !ids.has(stamp.id)), ...taps])
    this.ports.onChange()
  }

  private remove(tap: PendingTap): void {
    this.ports.spares.remove(tap.stamp.id)
    this.taps = this.taps.filter((each) => each !== tap)
    this.ports.onChange()
  }
}

function inOrder(taps: readonly PendingTap[]): PendingTap[] {
  return taps.toSorted((a, b) => a.serial - b.serial)
}
