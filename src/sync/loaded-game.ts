import { headOf, type Ledger } from '@/core/ledger/ledger'
import type { NotCountedReason } from '@/core/ledger/tap'
import type { Id } from '@/core/model/values'
import { NewerData } from '@/storage/database'
import type { GameStorage } from '@/storage/game-storage'
import type { Playthrough } from '@/storage/playthrough'
import { LinkChanged, LostTrack, type Damage, type Opened } from '@/storage/read-ledger'
import { JobQueue } from './job-queue'
import type { PendingTap } from './pending-tap'
import type { TapOutcomes } from './tap-outcomes'

/** How a linked game is read and written, since other phones may rewrite the end of it. */
export interface LinkedStorage {
  latest: (playthrough: Playthrough) => Promise<Ledger>
  write: (tap: PendingTap) => Promise<Ledger>
}

export interface LoadedGamePorts {
  storage: GameStorage
  linked: (copyId: Id) => Promise<LinkedStorage>
  /** Runs before a game is shown, and again when another writer has added to it. */
  readDrafts: (copyId: Id) => Promise<void>
  afterPaint: () => Promise<void>
  newId: () => Id
  now: () => number
  /** The name under which a damaged game is played on. */
  playedOnName: (name: string) => string
}

export interface Loaded {
  status: Opened['status'] | 'loading' | 'failed'
  playthrough?: Playthrough
  /** The game as far as the database is known to hold it. */
  stored?: Ledger
  damage?: Damage
  /** A long game's table with no history, shown until its entries have been read. */
  snapshot?: Ledger
}

/** One stored game in memory. Its reads and writes take turns, so each starts where the last left off. */
export class LoadedGame {
  state: Loaded = { status: 'loading' }
  private readonly jobs = new JobQueue()
  private wasOpened = false
  private fork?: { of: Ledger; copyId: Id }

  /** `onChange` is told the former id if the game has gone on under a new one. */
  constructor(
    public copyId: Id,
    private readonly ports: LoadedGamePorts,
    private readonly onChange: (formerId?: Id) => void,
  ) {}

  load(withSnapshot: boolean): Promise<void> {
    this.wasOpened = true
    this.set({ status: 'loading' })
    return this.inTurn(() => this.read(withSnapshot))
  }

  /** Resolves once all that has been asked of it so far is done. */
  idle(): Promise<unknown> {
    return this.jobs.idle
  }

  /** Takes in a rename, a deletion, an import or another tab's entries. */
  follow(playthrough: Playthrough | undefined): void {
    this.inTurn(async () => {
      const { stored: before, damage } = this.state
      if (!before || playthrough?.copyId !== this.copyId) return
      if (this.state.playthrough?.link && !playthrough.link) return this.read(false)
      this.set({ playthrough })
      if (damage || playthrough.head === headOf(before)) return
      const stored = playthrough.link
        ? await (await this.ports.linked(this.copyId)).latest(playthrough)
        : await this.ports.storage.catchUp(this.copyId, before)
      this.set({ stored })
      if (stored !== before) await this.ports.readDrafts(this.copyId)
    }).catch(console.warn)
  }

  write(tap: PendingTap, outcomes: TapOutcomes): Promise<NotCountedReason | undefined> {
    const attempt = async (): Promise<NotCountedReason | undefined> => {
      const { stored, damage, playthrough } = this.state
      if (!stored) throw new Error(`The game is ${this.state.status}`)
      if (damage && tap.isOnSnapshot) return 'game-changed'
      if (damage) throw new LostTrack()
      if (playthrough?.link)
        return void this.set({ stored: await (await this.ports.linked(this.copyId)).write(tap) })
      const foreseen = outcomes.known(stored, tap)
      const written = await this.ports.storage.writeTap(this.copyId, stored, tap, foreseen)
      this.set({ stored: written.ledger })
      return written.notCounted
    }
    return this.inTurn(async () => {
      if (!this.state.stored) await this.read(false)
      return attempt().catch(async (error: unknown) => {
        if (error instanceof LinkChanged) await this.read(false)
        // A new playthrough must not appear behind the player's back.
        else if (error instanceof LostTrack && this.wasOpened) await this.storeAsNew()
        else throw error
        return attempt()
      })
    })
  }

  playOnFromDamage(): Promise<void> {
    return this.inTurn(async () => this.state.damage && this.storeAsNew())
  }

  private async read(withSnapshot: boolean): Promise<void> {
    const { storage, readDrafts } = this.ports
    let opened: Opened | undefined
    try {
      const [snapshot] = await Promise.all([
        withSnapshot && storage.readSnapshot(this.copyId).catch(console.warn),
        readDrafts(this.copyId),
      ])
      if (snapshot && this.state.status === 'loading') {
        this.set({ status: 'open', playthrough: snapshot.playthrough, snapshot: snapshot.ledger })
        await this.ports.afterPaint()
      }
      opened = await storage.open(this.copyId)
      if (opened.status === 'open' && !opened.damage && !opened.playthrough.summary)
        await storage.mendSummary(this.copyId, opened.ledger)
    } catch (error) {
      console.warn(error)
    }
    if (opened?.status === 'open') {
      const { playthrough, ledger: stored, damage } = opened
      this.replace({ status: 'open', playthrough, stored, damage })
    } else if (opened && opened.status !== 'missing') this.replace(opened)
    // What is still in memory can be played on, and exported.
    else if (this.state.stored) this.set({ status: 'open', snapshot: undefined })
    else this.replace({ status: opened?.status ?? 'failed' })
  }

  /** What is in memory goes on as a new playthrough, and whatever was stored stays as it is. */
  private async storeAsNew(): Promise<void> {
    const { playthrough: from, stored, damage } = this.state
    if (!from || !stored) return
    // A try that ran out of time may have landed, so the next one uses its id.
    if (this.fork?.of !== stored) this.fork = { of: stored, copyId: this.ports.newId() }
    const facts = {
      copyId: this.fork.copyId,
      name: damage ? this.ports.playedOnName(from.name) : from.name,
      createdAt: from.createdAt,
      updatedAt: this.ports.now(),
    }
    await this.ports.storage.addPlaythrough(stored, facts)
    this.fork = undefined
    this.copyId = facts.copyId
    this.state = {
      ...this.state,
      damage: undefined,
      playthrough: { ...from, ...facts, link: undefined },
    }
    this.onChange(from.copyId)
  }

  private inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    return this.jobs.run(() =>
      job().catch((error: unknown) => {
        if (error instanceof NewerData) this.set({ status: 'newer' })
        throw error
      }),
    )
  }

  private set(change: Partial<Loaded>): void {
    this.replace({ ...this.state, ...change })
  }

  private replace(state: Loaded): void {
    this.state = state
    this.onChange()
  }
}
