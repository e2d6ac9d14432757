import type { Stamp } from '@/core/ledger/entry'
import type { Intent } from '@/core/ledger/intent'
import { headOf, type Ledger } from '@/core/ledger/ledger'
import { turnNameOf } from '@/core/ledger/tap'
import type { Id } from '@/core/model/values'
import { LoadedGame, type Loaded, type LoadedGamePorts } from './loaded-game'
import type { PendingTap } from './pending-tap'
import { PendingWrites, type PendingWritesPorts } from './pending-writes'
import { TapOutcomes } from './tap-outcomes'

export interface GameSyncPorts extends LoadedGamePorts, Omit<PendingWritesPorts, 'write'> {
  newStamp: () => Stamp
  /** What a tap did, in words. */
  labelOf: (intent: Intent, after: Ledger) => string
}

/** The open game as the screen shows it. */
export interface Shown extends Omit<Loaded, 'stored'> {
  /** The stored game with the unwritten taps on top. */
  ledger?: Ledger
  unwritten: PendingTap[]
  notCounted: PendingTap[]
}

/** Makes a tap's intent from the game as the taps before it have left it. */
export type IntentFor = (ledger: Ledger) => Intent | null

/** What a tap was made from. */
export type TapSource = Pick<PendingTap, 'spentDraft' | 'answers'>

/** The game after the tap, or why the tap was not taken. */
export type TapResult = Ledger | 'nothing-to-do' | 'refused'

/** Keeps the open game and its storage in step: a tap shows at once, and is written after the paint. */
export class GameSync {
  readonly pending: PendingWrites
  private readonly outcomes = new TapOutcomes()
  /** The open game, and any other that has taps to write. */
  private games: LoadedGame[] = []
  private current?: LoadedGame
  private isOnScreen = false
  private watching?: { copyId: Id; stop: () => void }

  constructor(private readonly ports: GameSyncPorts) {
    this.pending = new PendingWrites({
      ...ports,
      write: (tap) => this.loaded(tap.copyId).write(tap, this.outcomes),
    })
  }

  shown(): Shown {
    const game = this.current
    if (!game) return { status: 'loading', unwritten: [], notCounted: [] }
    const { status, playthrough, damage, snapshot } = game.state
    return {
      status,
      playthrough,
      snapshot: this.snapshotOf(game),
      damage: snapshot ? undefined : damage,
      ledger: snapshot ? undefined : this.ledgerOf(game),
      unwritten: this.pending.unwritten(game.copyId),
      notCounted: this.pending.notCounted(game.copyId),
    }
  }

  /** `withSnapshot` shows a long game's table before its history has been read. */
  async open(copyId: Id, withSnapshot = false): Promise<Ledger | undefined> {
    this.close()
    const game = (this.current = this.loaded(copyId))
    this.games = this.games.filter(
      (each) => each === game || this.pending.unwritten(each.copyId).length > 0,
    )
    this.isOnScreen = true
    await game.load(withSnapshot && this.pending.unwritten(copyId).length === 0)
    void this.pending.flush()
    return this.ledgerOf(game)
  }

  /** The game stays in memory, where a backup can still reach it. */
  close(): void {
    this.isOnScreen = false
    this.watchCurrent()
  }

  isShowing(copyId: Id): boolean {
    return this.isOnScreen && this.current?.copyId === copyId
  }

  /** The open game with its entries, once they have been read. */
  async whenRead(): Promise<Ledger | undefined> {
    const game = this.current
    await game?.idle()
    return game && this.ledgerOf(game)
  }

  async playOnFromDamage(): Promise<void> {
    await this.current?.playOnFromDamage()
  }

  /** A stored game as it will be once its taps are written. */
  withUnwritten(copyId: Id, stored: Ledger): Ledger {
    return this.outcomes.withTaps(stored, this.pending.unwritten(copyId))
  }

  /** The tap shows at once, without waiting to be stored. */
  tap(intentFor: IntentFor, source: TapSource = {}): TapResult {
    const game = this.current
    if (game?.state.status !== 'open') return 'nothing-to-do'
    const snapshot = this.snapshotOf(game)
    const before = snapshot ?? this.ledgerOf(game)
    const intent = before && intentFor(before)
    if (!intent) return 'nothing-to-do'
    const madeIn = turnNameOf(before.state)
    const tap = { copyId: game.copyId, intent, stamp: this.ports.newStamp(), madeIn, ...source }
    const after = this.outcomes.decide(before, tap)
    if (typeof after === 'string') return 'refused'
    const madeOn = headOf(before) ?? (snapshot && game.state.playthrough?.head) ?? undefined
    const label = this.ports.labelOf(intent, after)
    this.pending.add({ ...tap, madeOn, label, ...(snapshot && { isOnSnapshot: true }) })
    // Its write has to wait until the entries have been read.
    if (snapshot) this.pending.keepSpares()
    void this.ports.afterPaint().then(() => this.pending.flush(game.copyId))
    return after
  }

  /** Any other waiting tap is another page's, and may be in the snapshot already. */
  private snapshotOf({ copyId, state: { snapshot } }: LoadedGame): Ledger | undefined {
    const taps = this.pending.unwritten(copyId).filter(({ isOnSnapshot }) => isOnSnapshot)
    return snapshot && this.outcomes.withTaps(snapshot, taps)
  }

  private ledgerOf({ copyId, state: { stored } }: LoadedGame): Ledger | undefined {
    return stored && this.withUnwritten(copyId, stored)
  }

  private loaded(copyId: Id): LoadedGame {
    const known = this.games.find((game) => game.copyId === copyId)
    if (known) return known
    const game: LoadedGame = new LoadedGame(copyId, this.ports, (formerId) => {
      if (formerId) this.pending.move(formerId, game.copyId)
      if (game !== this.current) return
      this.watchCurrent()
      this.ports.onChange()
    })
    this.games.push(game)
    return game
  }

  private watchCurrent(): void {
    const game = this.isOnScreen && this.current?.state.status === 'open' ? this.current : undefined
    if (this.watching?.copyId === game?.copyId) return
    this.watching?.stop()
    this.watching = game && {
      copyId: game.copyId,
      stop: this.ports.storage.watch(game.copyId, (now) => game.follow(now)),
    }
  }
}
