import { Pipe, type Frame } from './mesh/pipe'

/** WebSocket's own code for a message that is too large. */
const TOO_LARGE = 1009

/** The socket to `adjutant --table`, which is always on the page's own origin. */
export class RelayPipe extends Pipe {
  /** A long game arrives as one message, with no sign of life meanwhile. */
  readonly patienceMs = 30_000
  private readonly socket = new WebSocket(
    new URL('table', location.href).href.replace(/^http/, 'ws'),
  )
  private readonly unsent: Frame[] = []

  constructor(key: string, hasGame: boolean) {
    super()
    const { socket } = this
    socket.binaryType = 'arraybuffer'
    socket.onopen = (): void => this.unsent.splice(0).forEach((frame) => this.send(frame))
    socket.onmessage = ({ data }): void =>
      this.receive(typeof data === 'string' ? data : new Uint8Array(data))
    socket.onclose = ({ code }): void => this.close(code === TOO_LARGE ? 'too-large' : undefined)
    this.say({ kind: 'hello', key, hasGame })
  }

  send(frame: Frame): void {
    const { socket } = this
    if (socket.readyState === socket.CONNECTING) this.unsent.push(frame)
    else if (socket.readyState === socket.OPEN) socket.send(frame)
  }

  protected release(): void {
    this.socket.close()
  }
}

/** Whether the server that this page came from is a relay. */
export async function hasRelay(): Promise<boolean> {
  if (!navigator.onLine) return false
  try {
    const answer = await fetch('table.json', {
      cache: 'no-store',
      signal: AbortSignal.timeout(2000),
    })
    return (await answer.json()).relay === true
  } catch {
    return false
  }
}
