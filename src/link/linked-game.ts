import type { Ledger } from '@/core/ledger/ledger'
import { mergeRecord, tapRecord } from '@/core/merging/publish'
import type { SharedTap } from '@/core/merging/record'
import type { Id } from '@/core/model/values'
import { change } from '@/storage/database'
import { writeDraft } from '@/storage/drafts'
import { GAME_STORAGE } from '@/storage/game-storage'
import { removeLink } from '@/storage/link-rows'
import type { Playthrough } from '@/storage/playthrough'
import { LinkChanged } from '@/storage/read-ledger'
import type { LinkedStorage } from '@/sync/loaded-game'
import type { PendingTap } from '@/sync/pending-tap'
import { MOST_BYTES, type Refusal } from '../../bin/protocol/table-messages.js'
import { lacks } from '../../bin/protocol/table-updates.js'
import { readArrival } from './arrival'
import type { PhonePorts } from './link-ports'
import { linkViewOf, type LinkView } from './link-view'
import { Network } from './network'
import { Replica, type Held, type Work } from './replica'

/** A stray's author settles it at once. The others step in one after another, in case that phone has gone. */
const SETTLE_AFTER_MS = 300

/** Rejoining stores some updates twice. */
const MOST_STORED = 4 * MOST_BYTES

type EndCause = 'removed' | 'damaged'

export interface LinkedGamePorts extends PhonePorts {
  onView: (view: LinkView) => void
  /** The link is about to go, and with it the records of these taps of this phone's, which do not count. */
  onLeaving: (uncounted: SharedTap[]) => void
  /** It has been unlinked or deleted, with the cause if that was not the player's doing. */
  onEnd: (cause?: EndCause) => void
}

/** One game that is shared with other phones: its records, its connections, and what it does about them. */
export class LinkedGame implements LinkedStorage {
  readonly replica: Replica
  readonly network: Network
  private readonly stopWatching: () => void
  private settling?: ReturnType<typeof setTimeout>
  private refusal?: Refusal
  private leaving?: Promise<void>
  private hasEnded = false

  constructor(
    readonly copyId: Id,
    readonly ports: LinkedGamePorts,
  ) {
    this.replica = new Replica(
      copyId,
      ports.now,
      (held, updates) => this.onStored(held, updates),
      () => this.end('damaged'),
    )
    this.network = new Network({
      ...ports,
      vector: () => this.replica.held?.vector ?? [],
      updateFor: (vector) => this.replica.updateFor(vector),
      take: (update) => this.take(update),
      onRefusal: (reason) => ((this.refusal = reason), this.show()),
      onChange: () => this.show(),
    })
    this.stopWatching = GAME_STORAGE.watch(copyId, (now) => {
      if (now?.link && now.deletedAt === undefined) this.latest(now).catch(console.warn)
      else if (!this.leaving) this.end()
    })
  }

  async latest({ link }: Playthrough): Promise<Ledger> {
    if (!link) throw new LinkChanged()
    return (await this.replica.caughtUp(link)).ledger
  }

  /** A tap that is already stored is not stored again, so a retry is safe. */
  async write(pending: PendingTap): Promise<Ledger> {
    const { stamp, intent, madeIn, answers, label, spentDraft } = pending
    if (this.replica.held?.hasNewer) throw new Error('Another phone has a newer version')
    const { ledger } = await this.replica.change(async (work) => {
      if (work.records.tree.has(stamp.id)) return
      this.publish(work, { stamp, intent, madeIn, answers, label }, pending.madeOn ?? null)
      if (spentDraft) await writeDraft(this.copyId, spentDraft, undefined)
    })
    return ledger
  }

  async dismiss(tapIds: readonly Id[]): Promise<void> {
    const { device, newId, now } = this.ports
    await this.replica.change((work) => {
      for (const answers of tapIds)
        this.publish(work, { stamp: { id: newId(), device, at: now() }, answers }, null)
    })
  }

  /** Without a device, the seat is left to whoever records for it. */
  async seat(player: Id, device: Id | null): Promise<void> {
    await this.replica.change(({ records }) =>
      records.note(this.ports.newId(), { kind: 'seat', player, device }),
    )
  }

  /** Puts this phone at the table, with the relay's key if it came by that. */
  async sitDown(key?: string): Promise<void> {
    await this.replica.change((work) => {
      if (key) work.link = { ...work.link, key }
      work.records.noteArrival(this.ports.newId(), this.ports.device)
    })
  }

  async remove(device: Id): Promise<void> {
    await this.replica.change(({ records }) => {
      const { newId } = this.ports
      const seats = records.roster.phones.find((phone) => phone.device === device)?.seats ?? []
      for (const player of seats) records.note(newId(), { kind: 'seat', player, device: null })
      records.note(newId(), { kind: 'phone', device, isAtTable: false })
    })
  }

  /** Tells the others if it can, and keeps the game as it stands. */
  unlink(): Promise<void> {
    return this.leave(undefined, this.remove(this.ports.device).catch(console.warn))
  }

  dismissRefusal(): void {
    this.refusal = undefined
    this.show()
  }

  /**
   * Stores an update from elsewhere, and says whether any of it was new. A phone that has been
   * invited back is not sent away again by the news that it was once removed.
   */
  async take(update: Uint8Array, isInvited = false): Promise<boolean | Refusal> {
    const { arrival, bytes } = await this.replica.read((records) => ({
      arrival: readArrival(update, records.texts),
      bytes: records.bytes,
    }))
    const { held } = this.replica
    if (!arrival || !held) return 'malformed'
    if (arrival.roots.length > 0) return 'other-game'
    if (!lacks(held.vector, arrival.reach)) return false
    if (bytes + update.length > MOST_STORED) return 'too-large'
    const after = await this.replica.change((work) => {
      const row = { update, texts: [...arrival.read.keys()] }
      work.received.push(row)
      work.records.take([row], arrival.read)
      if (isInvited) work.records.noteArrival(this.ports.newId(), this.ports.device)
      const isOwn = work.records.tree
        .strays()
        .some(({ tap }) => tap.stamp.device === this.ports.device)
      if (isOwn) this.settle(work)
    })
    if (after.hasRefused && !held.hasRefused) this.refusal = 'malformed'
    return arrival.read.size > 0
  }

  private publish(work: Work, tap: SharedTap, madeOn: Id | null): void {
    const { records } = work
    if (records.hasNewer) throw new Error('Another phone has a newer version')
    records.make(tapRecord(records.tree, tap, madeOn, this.ports.newId()))
    this.settle(work)
  }

  private settle({ records }: Work): void {
    const merge = !records.hasNewer && mergeRecord(records.tree, this.ports.newId())
    if (merge) records.make(merge)
  }

  private onStored({ roster, link, strays, hasNewer }: Held, updates: Uint8Array[]): void {
    const { device } = this.ports
    for (const update of updates) this.network.exchange.send(update)
    this.network.follow(roster, link.key)
    clearTimeout(this.settling)
    const ahead =
      this.view()?.phones.filter((phone) => phone.state !== 'away' && phone.device < device) ?? []
    const settle = (): void =>
      void this.replica.change((work) => this.settle(work)).catch(console.warn)
    if (strays.length > 0 && !hasNewer)
      this.settling = setTimeout(settle, SETTLE_AFTER_MS * (1 + ahead.length))
    if (roster.gone.includes(device) && !this.leaving) {
      this.network.stop()
      this.leave('removed').catch(console.warn)
    }
    this.show()
  }

  private leave(cause?: EndCause, told?: Promise<void>): Promise<void> {
    this.leaving ??= (async (): Promise<void> => {
      try {
        await told
        const { cards = [], strays = [] } = this.replica.held ?? {}
        const uncounted = [...cards.map(({ tap }) => tap), ...strays]
        this.ports.onLeaving(uncounted.filter(({ stamp }) => stamp.device === this.ports.device))
        await change(() => removeLink(this.copyId))
        this.end(cause)
      } finally {
        this.leaving = undefined
      }
    })()
    return this.leaving
  }

  private end(cause?: EndCause): void {
    if (this.hasEnded) return
    this.hasEnded = true
    clearTimeout(this.settling)
    this.stopWatching()
    this.network.stop()
    this.ports.onEnd(cause)
  }

  private view(): LinkView | undefined {
    const { held } = this.replica
    const { presence } = this.network.exchange
    return held && { ...linkViewOf(held, presence, this.ports.device), refusal: this.refusal }
  }

  private show(): void {
    const view = !this.hasEnded && this.view()
    if (view) this.ports.onView(view)
  }
}
