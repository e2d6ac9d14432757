import { MOST_BYTES } from '../../../bin/protocol/table-messages.js'
import { Pipe, type Frame } from './pipe'

const CHUNK = 16_000
/** A channel throws once too much is waiting in it. */
const MOST_BUFFERED = 1_000_000
/** Each chunk of an update begins with one of these. */
const [MORE, LAST] = [0, 1]

/** A WebRTC data channel. Its `readyState` stays open on a dead link, so only silence tells. */
export class ChannelPipe extends Pipe {
  readonly patienceMs = 6000
  private readonly outgoing: (Uint8Array<ArrayBuffer> | string)[] = []
  private incoming: Uint8Array[] = []
  private incomingBytes = 0

  constructor(
    private readonly channel: RTCDataChannel,
    private readonly connection: Pick<RTCPeerConnection, 'close'>,
  ) {
    super()
    channel.binaryType = 'arraybuffer'
    channel.bufferedAmountLowThreshold = MOST_BUFFERED / 2
    channel.onbufferedamountlow = (): void => this.drain()
    channel.onclose = (): void => this.close()
    channel.onmessage = ({ data }): void =>
      typeof data === 'string' ? this.receive(data) : this.takeChunk(new Uint8Array(data))
  }

  send(frame: Frame): void {
    if (this.isClosed) return
    if (typeof frame === 'string') this.outgoing.push(frame)
    else
      for (let at = 0; at < frame.length; at += CHUNK) {
        const part = frame.subarray(at, at + CHUNK)
        const chunk = new Uint8Array(part.length + 1)
        chunk[0] = at + CHUNK < frame.length ? MORE : LAST
        chunk.set(part, 1)
        this.outgoing.push(chunk)
      }
    this.drain()
  }

  protected release(): void {
    this.connection.close()
  }

  private drain(): void {
    const { channel, outgoing } = this
    while (channel.readyState === 'open' && channel.bufferedAmount < MOST_BUFFERED) {
      const next = outgoing.shift()
      if (next === undefined) return
      channel.send(next as string)
    }
  }

  private takeChunk(chunk: Uint8Array): void {
    if (this.isClosed) return
    this.heardAt = performance.now()
    if (chunk[0] !== LAST && (chunk[0] !== MORE || chunk.length !== CHUNK + 1))
      return this.refuse('malformed')
    this.incoming.push(chunk.subarray(1))
    this.incomingBytes += chunk.length - 1
    if (this.incomingBytes > MOST_BYTES) return this.refuse('too-large')
    if (chunk[0] === MORE) return
    const frame = new Uint8Array(this.incomingBytes)
    this.incoming.forEach((part, at) => frame.set(part, at * CHUNK))
    this.incoming = []
    this.incomingBytes = 0
    this.receive(frame)
  }
}
