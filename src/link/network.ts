import type { Roster } from '@/core/merging/roster'
import type { Id } from '@/core/model/values'
import { BEAT_MS, RELAY, type Refusal, type Signal } from '../../bin/protocol/table-messages.js'
import { Exchange, type ExchangePorts } from './exchange'
import type { Pipe } from './mesh/pipe'
import { Spares } from './mesh/spares'
import { RelayPipe } from './relay-pipe'

/** A relay that has refused this phone is not asked again at once. */
const AFTER_REFUSAL_MS = 30_000

export interface NetworkPorts extends Omit<ExchangePorts, 'onSignal'> {
  newId: () => Id
}

/** Keeps this phone connected to the others at its table, over the mesh, the relay or both. */
export class Network {
  readonly exchange: Exchange
  private readonly spares: Spares
  private readonly timer = setInterval(() => this.tick(), BEAT_MS)
  private roster?: Roster
  private key?: string
  private refusedAt = -Infinity
  private isStopped = false

  constructor(private readonly ports: NetworkPorts) {
    this.exchange = new Exchange({
      ...ports,
      onSignal: (signal) => this.takeSignal(signal),
      onRefusal: (reason, device) => this.noteRefusal(reason, device),
      onChange: () => (this.tendSpares(), ports.onChange()),
    })
    this.spares = new Spares({
      ...ports,
      isLinkedTo: (device) => this.exchange.isLinkedTo(device),
      canSignal: (device) => !!this.exchange.routeTo(device),
      signal: (signal) => this.exchange.routeTo(signal.to)?.say(signal),
      onOpen: (device, pipe) => (this.isAtTable(device) ? this.attach(device, pipe) : pipe.close()),
    })
  }

  /** For a pipe that a scan or the key has opened. */
  attach(device: Id, pipe: Pipe): void {
    if (this.isStopped) return pipe.close()
    if (device !== RELAY) this.spares.noteLinked(device)
    this.exchange.attach(device, pipe)
  }

  /** A phone that has gone from the table loses its link and its spares, and so needs a new scan. */
  follow(roster: Roster, key: string | undefined): void {
    const before = this.roster
    const isNewKey = key !== this.key
    Object.assign(this, { roster, key })
    for (const device of roster.gone)
      if (before && !before.gone.includes(device)) {
        this.spares.forget(device)
        this.exchange.close(device)
      }
    if (isNewKey) this.reachRelay()
  }

  stop(): void {
    this.isStopped = true
    clearInterval(this.timer)
    this.exchange.close()
    this.spares.stop()
  }

  private tick(): void {
    this.exchange.tick()
    this.tendSpares()
    this.reachRelay()
    this.ports.onChange()
  }

  private reachRelay(): void {
    const isDue = navigator.onLine && performance.now() - this.refusedAt > AFTER_REFUSAL_MS
    if (this.key && isDue && !this.isStopped && !this.exchange.isLinkedTo(RELAY))
      this.exchange.attach(RELAY, new RelayPipe(this.key, true))
  }

  private isAtTable(device: Id): boolean {
    return !!this.roster?.phones.some((phone) => phone.device === device)
  }

  private tendSpares(): void {
    const devices = this.isStopped ? [] : (this.roster?.phones.map(({ device }) => device) ?? [])
    this.spares.tend(devices.filter((device) => device !== this.ports.device))
  }

  /** A newcomer's offer can arrive ahead of its note of joining. */
  private takeSignal(signal: Signal): void {
    if (!this.roster?.gone.includes(signal.from) || this.exchange.isLinkedTo(signal.from))
      this.spares.take(signal).catch(console.warn)
  }

  private noteRefusal(reason: Refusal, device: Id): void {
    if (device === RELAY) this.refusedAt = performance.now()
    else this.spares.forget(device)
    this.ports.onRefusal(reason, device)
  }
}
