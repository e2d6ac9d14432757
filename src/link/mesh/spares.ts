import type { Id } from '@/core/model/values'
import type { Endpoint, Signal } from '../../../bin/protocol/table-messages.js'
import { Connection } from './connection'
import type { Pipe } from './pipe'

/** How long an offer or a call is given. It doubles with each that fails, since connections are limited. */
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [8000, 300_000]

const MOST_LINES = 32

export interface SparePorts {
  device: Id
  newId: () => Id
  isLinkedTo: (device: Id) => boolean
  /** Whether a signal can get there, directly or through one other phone. */
  canSignal: (device: Id) => boolean
  signal: (signal: Signal) => void
  onOpen: (device: Id, pipe: Pipe) => void
}

interface Line {
  spare?: { id: Id; connection: Connection; since: number; answer?: Endpoint }
  call?: { connection: Connection; since: number }
  listener?: Connection
  waitMs: number
}

/**
 * A dead WebRTC link never revives, and a new one needs signalling. So each phone keeps an offer
 * that every other phone has already answered, and calls on it when the link is lost. The same
 * offers, passed through a third phone, introduce phones that never scanned each other.
 */
export class Spares {
  private readonly lines = new Map<Id, Line>()

  constructor(private readonly ports: SparePorts) {}

  /** Renews, calls or calls again, as each phone needs. */
  tend(devices: readonly Id[]): void {
    for (const device of devices) {
      const line = this.lineTo(device)
      const isStale = (each: { since: number }): boolean =>
        performance.now() - each.since > line.waitMs
      const isLinked = this.ports.isLinkedTo(device)
      if (line.call && isLinked && isStale(line.call)) this.hangUp(line)
      if (!isLinked && line.spare?.answer) this.call(line)
      else if (!isLinked) line.call?.connection.redial()
      const isBusy = line.spare
        ? line.spare.answer || !isStale(line.spare)
        : !isLinked && line.call && !isStale(line.call)
      if (!isBusy && this.ports.canSignal(device)) this.renew(line, device).catch(console.warn)
    }
  }

  /** The other phone may have new sockets, so what it answered before is of no more use. */
  noteLinked(device: Id): void {
    const line = this.lineTo(device)
    line.spare?.connection.abandon()
    Object.assign(line, { spare: undefined, waitMs: FIRST_WAIT_MS })
  }

  async take({ kind, from, spare, endpoint }: Signal): Promise<void> {
    if (!this.lines.has(from) && this.lines.size >= MOST_LINES) return
    const line = this.lineTo(from)
    if (kind === 'answer') {
      if (line.spare?.id === spare) line.spare.answer = endpoint
      return this.tend([from])
    }
    line.listener?.abandon()
    const listener = (line.listener = this.connect(from))
    const answer = await listener.answer(endpoint)
    this.ports.signal({
      kind: 'answer',
      from: this.ports.device,
      to: from,
      spare,
      endpoint: answer,
    })
  }

  forget(device: Id): void {
    const line = this.lines.get(device)
    for (const each of [line?.spare?.connection, line?.call?.connection, line?.listener])
      each?.abandon()
    this.lines.delete(device)
  }

  stop(): void {
    for (const device of this.lines.keys()) this.forget(device)
  }

  private lineTo(device: Id): Line {
    const line = this.lines.get(device) ?? { waitMs: FIRST_WAIT_MS }
    this.lines.set(device, line)
    return line
  }

  private connect(device: Id): Connection {
    const connection = new Connection()
    void connection.opened.then((pipe) => {
      const line = this.lines.get(device)
      if (line?.call?.connection === connection) line.call = undefined
      this.ports.onOpen(device, pipe)
    })
    return connection
  }

  private async renew(line: Line, device: Id): Promise<void> {
    if (line.spare ?? line.call) line.waitMs = Math.min(2 * line.waitMs, LONGEST_WAIT_MS)
    line.spare?.connection.abandon()
    const spare = {
      id: this.ports.newId(),
      connection: this.connect(device),
      since: performance.now(),
    }
    line.spare = spare
    const endpoint = await spare.connection.prepare()
    this.ports.signal({
      kind: 'offer',
      from: this.ports.device,
      to: device,
      spare: spare.id,
      endpoint,
    })
  }

  private call(line: Line): void {
    // With no network the call would have no address of its own, and the spare would be wasted.
    if (!line.spare?.answer || !navigator.onLine) return
    const { connection, answer } = line.spare
    this.hangUp(line)
    Object.assign(line, { spare: undefined, call: { connection, since: performance.now() } })
    connection.dial(answer).catch(console.warn)
  }

  private hangUp(line: Line): void {
    line.call?.connection.abandon()
    line.call = undefined
  }
}
