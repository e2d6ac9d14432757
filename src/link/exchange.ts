import type { Id } from '@/core/model/values'
import {
  rateLimit,
  readMessage,
  RELAY,
  type Beat,
  type Refusal,
  type Signal,
  type Vector,
} from '../../bin/protocol/table-messages.js'
import type { Frame, Pipe } from './mesh/pipe'
import { Presence } from './presence'

/** A phone that stays behind is sent what it lacks no more often than this. */
const RESEND_MS = 6000

export interface ExchangePorts {
  device: Id
  vector: () => Vector
  updateFor: (vector: Vector) => Promise<Uint8Array | undefined>
  /** Stores an update, and says whether any of it was new. */
  take: (update: Uint8Array) => Promise<boolean | Refusal>
  onSignal: (signal: Signal) => void
  onRefusal: (reason: Refusal, device: Id) => void
  onChange: () => void
}

interface Peer {
  device: Id
  pipe: Pipe
  /** When it was last sent all that it lacked. Until then it gets no single updates. */
  toppedUpAt?: number
}

/** Keeps this phone's records level with those at the other end of each pipe. */
export class Exchange {
  readonly presence = new Presence()
  private peers: Peer[] = []

  constructor(private readonly ports: ExchangePorts) {}

  attach(device: Id, pipe: Pipe): void {
    const peer: Peer = { device, pipe }
    const older = this.peers.filter((each) => each.device === device)
    this.peers = [peer, ...this.peers]
    // If both have called at once, the lower id chooses.
    if (this.ports.device < device) for (const each of older) each.pipe.close()
    const isTooMany = rateLimit()
    let lastFrame: Promise<unknown> = Promise.resolve()
    pipe.listen({
      onFrame: (frame) => {
        if (device !== RELAY && isTooMany(performance.now())) return pipe.refuse('too-frequent')
        // What could not be stored is sent again when the pipe is next opened.
        lastFrame = lastFrame
          .then(() => this.take(peer, frame))
          .catch((error: unknown) => (console.warn(error), pipe.close()))
      },
      onClose: (reason) => {
        this.peers = this.peers.filter((each) => each !== peer)
        if (!this.isLinkedTo(device)) this.presence.forget(device)
        if (reason) this.ports.onRefusal(reason, device)
        this.ports.onChange()
      },
    })
    this.sendBeats()
  }

  isLinkedTo(device: Id): boolean {
    return this.peers.some((peer) => peer.device === device)
  }

  /** Once in each beat. */
  tick(): void {
    for (const { pipe } of this.peers)
      if (performance.now() - pipe.heardAt > pipe.patienceMs) pipe.close()
    this.presence.noteOwn(this.ports.vector())
    this.sendBeats()
  }

  /** An update that came `from` another goes only to those who do not hear that one themselves. */
  send(update: Uint8Array, from?: Id): void {
    const served = from ? [from, ...(this.presence.latest(from)?.hears ?? [])] : []
    for (const { device, pipe, toppedUpAt } of this.peers)
      if (toppedUpAt !== undefined && !served.includes(device)) pipe.send(update)
  }

  /** The pipe to a phone, or to one that hears it. The relay carries no signals. */
  routeTo(device: Id): Pipe | undefined {
    const phones = this.peers.filter((peer) => peer.device !== RELAY)
    const via = (peer: Peer): unknown => this.presence.latest(peer.device)?.hears.includes(device)
    return (phones.find((peer) => peer.device === device) ?? phones.find(via))?.pipe
  }

  /** Without a device, every pipe. */
  close(device?: Id): void {
    for (const peer of this.peers) if (!device || peer.device === device) peer.pipe.close()
  }

  private sendBeats(): void {
    const { device, vector } = this.ports
    const hears = [...new Set(this.peers.map((peer) => peer.device))]
    for (const { pipe } of this.peers) pipe.say({ kind: 'beat', device, vector: vector(), hears })
  }

  private async take(peer: Peer, frame: Frame): Promise<void> {
    const { device, pipe } = peer
    if (typeof frame !== 'string') {
      const outcome = !pipe.isClosed && (await this.ports.take(frame))
      if (typeof outcome === 'string') pipe.refuse(outcome)
      else if (outcome) this.send(frame, device)
      return
    }
    const message = readMessage(frame)
    if (message?.kind === 'refusal') {
      pipe.close()
      this.ports.onRefusal(message.reason, device)
    } else if (pipe.isClosed) return
    else if (message?.kind === 'beat') await this.takeBeat(peer, message)
    else if (!message || message.kind === 'hello') pipe.refuse('malformed')
    else if (message.to === this.ports.device) this.ports.onSignal(message)
    else if (message.from === device && this.isLinkedTo(message.to))
      this.routeTo(message.to)?.say(message)
  }

  /** The relay also passes on the beats of the other phones. */
  private async takeBeat(peer: Peer, beat: Beat): Promise<void> {
    if (beat.device !== peer.device && peer.device !== RELAY) return peer.pipe.refuse('malformed')
    if (beat.device !== this.ports.device) this.presence.note(beat)
    this.ports.onChange()
    const isDue =
      peer.toppedUpAt === undefined ||
      (this.presence.stateOf(peer.device) === 'behind' &&
        performance.now() - peer.toppedUpAt > RESEND_MS)
    if (beat.device !== peer.device || !isDue) return
    const update = await this.ports.updateFor(beat.vector)
    peer.toppedUpAt = performance.now()
    if (update) peer.pipe.send(update)
  }
}
