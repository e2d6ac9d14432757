import { describe, expect, it } from 'vitest'
import { ChannelPipe } from '@/link/mesh/channel-pipe'
import { codeText, readCode } from '@/link/mesh/pairing-code'
import { descriptionOf, endpointIn } from '@/link/mesh/sdp'
import { MOST_BYTES } from '../../bin/protocol/table-messages.js'

const endpoint = {
  ufrag: 'a+/Z',
  password: 'p'.repeat(24),
  fingerprint: btoa('f'.repeat(32)).slice(0, 43),
  addresses: ['192.168.1.20*50000', 'fd00::12*50001'],
}
const code = {
  kind: 'reply',
  table: '0123abcd',
  pairing: 'beef01',
  device: 'd'.repeat(20),
  endpoint,
}
const text = codeText(code)

describe('a pairing code', () => {
  it('reads the same after a chat has wrapped it and put words around it', () => {
    const sent = [text, `Here, use this: ${text.replace(/.{30}/g, '$&\r\n')} - see you, Ada`]
    expect(sent.map(readCode)).toEqual([code, code])
  })

  it('is refused if any one character is changed, or if it is cut short', () => {
    for (let at = 'ADJUTANT1R,'.length; at < text.length; at++)
      expect(
        [text.slice(0, at), `${text.slice(0, at)}_${text.slice(at + 1)}`].map(readCode),
      ).toEqual(['damaged-code', 'damaged-code'])
    expect(readCode('https://example.org/menu')).toBe('not-a-code')
  })

  it('cannot add anything to a description, even with a good checksum', () => {
    expect(readCode(codeText({ ...code, endpoint: { ...endpoint, ufrag: 'abcd;a=x' } }))).toBe(
      'damaged-code',
    )
    expect(endpointIn(descriptionOf('offer', endpoint).sdp)).toEqual(endpoint)
  })
})

describe('a data channel', () => {
  function ends() {
    const channels = [0, 1].map((at) => ({
      readyState: 'open',
      bufferedAmount: 0,
      send: (data) => channels[1 - at].onmessage({ data: data.buffer ?? data }),
    }))
    const [from, to] = channels.map(
      (channel) => new ChannelPipe(channel, { close: () => undefined }),
    )
    const heard = []
    to.listen({ onFrame: (frame) => heard.push(frame), onClose: (reason) => heard.push(reason) })
    return { from, heard }
  }

  it('carries a frame of any length in pieces', () => {
    const { from, heard } = ends()
    const frames = [1, 16_000, 16_001, 50_000].map((length) =>
      Uint8Array.from({ length }, (_, at) => at % 251),
    )
    for (const frame of [...frames, 'text']) from.send(frame)
    expect(heard).toEqual([...frames, 'text'])
  })

  it('is closed by a frame that is too large', () => {
    const { from, heard } = ends()
    from.send(new Uint8Array(MOST_BYTES + 1))
    expect(heard).toEqual(['too-large'])
  })
})
