import { fromBase64, toBase64 } from '@exodus/bytes/base64.js'
import { fromHex, toHex } from '@exodus/bytes/hex.js'
import * as v from 'valibot'
import { EndpointSchema, type Endpoint } from '../../../bin/protocol/table-messages.js'

// An SDP is too long for a code, so only what differs travels, and the other end writes it out again.

const MOST_ADDRESSES = 4

export function endpointIn(sdp: string): Endpoint {
  const value = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'm').exec(sdp)?.[1] ?? ''
  const bytes = fromHex(value('fingerprint:sha-256 ').replaceAll(':', ''))
  const addresses = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .map(([, address, port]) => `${address}*${port}`)
    // IPv4 is shorter, and more often works.
    .sort((a, b) => Number(a.includes(':')) - Number(b.includes(':')))
  return v.parse(EndpointSchema, {
    ufrag: value('ice-ufrag:'),
    password: value('ice-pwd:'),
    fingerprint: toBase64(bytes, { padding: false }),
    addresses: addresses.slice(0, MOST_ADDRESSES),
  })
}

/** A candidate that is given again must have a new foundation, or it is ignored. */
export function candidatesOf({ addresses }: Endpoint, round: number): string[] {
  return addresses.map(
    (address, at) =>
      `candidate:${round}${at} 1 udp ${2_000_000_000 - at} ${address.replace('*', ' ')} typ host`,
  )
}

/** The one who offers starts the handshake, since the one who answers may have to wait for hours. */
export function descriptionOf(
  type: 'offer' | 'answer',
  endpoint: Endpoint,
): RTCSessionDescriptionInit {
  const fingerprint = toHex(fromBase64(endpoint.fingerprint)).toUpperCase()
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${endpoint.ufrag}`,
    `a=ice-pwd:${endpoint.password}`,
    `a=fingerprint:sha-256 ${fingerprint.replace(/..(?!$)/g, '$&:')}`,
    `a=setup:${type === 'offer' ? 'active' : 'passive'}`,
    'a=sctp-port:5000',
    'a=max-message-size:262144',
    ...candidatesOf(endpoint, 1).map((candidate) => `a=${candidate}`),
  ]
  return { type, sdp: `${lines.join('\r\n')}\r\n` }
}
