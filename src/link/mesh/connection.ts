import type { Endpoint } from '../../../bin/protocol/table-messages.js'
import { ChannelPipe } from './channel-pipe'
import { candidatesOf, descriptionOf, endpointIn } from './sdp'

/** With no server to ask, a phone knows its addresses at once, or has none. */
const GATHER_MS = 1500

/** One WebRTC connection on the local network, from its offer until its channel opens. */
export class Connection {
  readonly opened: Promise<ChannelPipe>
  private readonly rtc = new RTCPeerConnection({ iceServers: [] })
  private offer?: RTCSessionDescriptionInit
  private answered?: Endpoint
  private round = 1
  private isOpen = false

  constructor() {
    const channel = this.rtc.createDataChannel('table', { negotiated: true, id: 0 })
    const pipe = new ChannelPipe(channel, this.rtc)
    this.opened = new Promise((resolve) => {
      channel.onopen = (): void => {
        this.isOpen = true
        pipe.heardAt = performance.now()
        resolve(pipe)
      }
    })
  }

  /** An offer that holds no socket, and so is still good after a sleep or at a new address. */
  async prepare(): Promise<Endpoint> {
    this.offer = await this.rtc.createOffer()
    return endpointIn(this.offer.sdp ?? '')
  }

  /** An offer with this phone's addresses. */
  invite(): Promise<Endpoint> {
    return this.gather()
  }

  /** Listens for the phone that made the offer. */
  async answer(offer: Endpoint): Promise<Endpoint> {
    await this.rtc.setRemoteDescription(descriptionOf('offer', offer))
    return this.gather()
  }

  async dial(answer: Endpoint): Promise<void> {
    if (this.offer) await this.rtc.setLocalDescription(this.offer)
    await this.rtc.setRemoteDescription(descriptionOf('answer', answer))
    this.answered = answer
  }

  /** A browser soon gives up on an address, and the other phone may sleep for longer than that. */
  redial(): void {
    if (!this.answered || this.rtc.iceConnectionState === 'connected') return
    for (const candidate of candidatesOf(this.answered, ++this.round))
      this.rtc.addIceCandidate({ candidate, sdpMid: '0' }).catch(console.warn)
  }

  /** One that has opened belongs to its pipe. */
  abandon(): void {
    if (!this.isOpen) this.rtc.close()
  }

  private async gather(): Promise<Endpoint> {
    const gathered = new Promise((resolve) => {
      this.rtc.onicecandidate = ({ candidate }): unknown => candidate ?? resolve(undefined)
      setTimeout(resolve, GATHER_MS)
    })
    await this.rtc.setLocalDescription()
    await gathered
    return endpointIn(this.rtc.localDescription?.sdp ?? '')
  }
}
