import type { Message, Refusal } from '../../../bin/protocol/table-messages.js'

/** A Yjs update, or a message as text. */
export type Frame = Uint8Array | string

export interface PipeListener {
  onFrame: (frame: Frame) => void
  onClose: (refusal?: Refusal) => void
}

/** An ordered connection to a phone or the relay. What arrives while nobody listens waits. */
export abstract class Pipe {
  heardAt = performance.now()
  isClosed = false
  /** How long a silence means that it is lost. */
  abstract readonly patienceMs: number
  private listener?: PipeListener
  private readonly backlog: Frame[] = []
  private refusal?: Refusal

  abstract send(frame: Frame): void
  protected abstract release(): void

  say(message: Message): void {
    this.send(JSON.stringify(message))
  }

  listen(listener: PipeListener | undefined): void {
    this.listener = listener
    while (this.listener && this.backlog.length > 0)
      this.listener.onFrame(this.backlog.shift() ?? '')
    if (this.isClosed) this.listener?.onClose(this.refusal)
  }

  /** What has been sent is given a moment to leave. */
  close(refusal?: Refusal): void {
    if (this.isClosed) return
    this.isClosed = true
    this.refusal = refusal
    setTimeout(() => this.release(), 1000)
    this.listener?.onClose(refusal)
  }

  refuse(reason: Refusal): void {
    this.say({ kind: 'refusal', reason })
    this.close(reason)
  }

  protected receive(frame: Frame): void {
    if (this.isClosed) return
    this.heardAt = performance.now()
    if (this.listener) this.listener.onFrame(frame)
    else this.backlog.push(frame)
  }
}
