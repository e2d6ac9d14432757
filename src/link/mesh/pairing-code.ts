import CRC32 from 'crc-32'
import * as v from 'valibot'
import type { Id } from '@/core/model/values'
import { EndpointSchema, type Endpoint } from '../../../bin/protocol/table-messages.js'

const PREFIXES = { invitation: 'ADJUTANT1I', reply: 'ADJUTANT1R' } as const
const LONGEST = 2000

/** What a QR code says while two phones pair. */
export interface PairingCode {
  kind: keyof typeof PREFIXES
  /** The start of the table's id. */
  table: string
  /** A reply repeats its invitation's, which is good for one phone only. */
  pairing: string
  device: Id
  endpoint: Endpoint
}

export function tableMark(table: Id): string {
  return encodeURIComponent(table).slice(0, 8)
}

function checksumOf(text: string): string {
  return (CRC32.str(text) >>> 0).toString(36)
}

export function codeText({ kind, table, pairing, device, endpoint }: PairingCode): string {
  const { ufrag, password, fingerprint, addresses } = endpoint
  const fields = [
    PREFIXES[kind],
    table,
    pairing,
    encodeURIComponent(device),
    ufrag,
    password,
    fingerprint,
    ...addresses,
  ]
  return [...fields, checksumOf(fields.join())].join()
}

/** A pasted code may have been wrapped into lines, or put among other words. */
export function readCode(text: string): PairingCode | 'not-a-code' | 'damaged-code' {
  const found = /ADJUTANT1[IR],.*/.exec(text.slice(0, LONGEST).replace(/\s/g, ''))?.[0].split(',')
  if (!found) return 'not-a-code'
  const end = found.findIndex(
    (field, at) => at > 6 && field.startsWith(checksumOf(found.slice(0, at).join())),
  )
  const [
    prefix,
    table = '',
    pairing = '',
    device = '',
    ufrag,
    password,
    fingerprint,
    ...addresses
  ] = found.slice(0, Math.max(end, 0))
  const endpoint = v.safeParse(EndpointSchema, { ufrag, password, fingerprint, addresses })
  if (!endpoint.success || !/^([\w.!~*'()-]|%[0-7][0-9A-F]){1,64}$/.test(device))
    return 'damaged-code'
  const kind = prefix === PREFIXES.reply ? 'reply' : 'invitation'
  return { kind, table, pairing, device: decodeURIComponent(device), endpoint: endpoint.output }
}
