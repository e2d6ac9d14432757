import type { Id } from '@/core/model/values'
import type { Refusal } from '../../bin/protocol/table-messages.js'
import type { LinkedGame } from './linked-game'
import { Connection } from './mesh/connection'
import { codeText, readCode, tableMark, type PairingCode } from './mesh/pairing-code'
import type { Pipe } from './mesh/pipe'

const MOST_PHONES = 8
const CONNECT_MS = 15_000

export type LinkFault =
  | Refusal
  | 'not-a-code'
  | 'damaged-code'
  | 'used-code'
  | 'newer-code'
  | 'for-organiser'
  | 'own-code'
  | 'other-address'
  | 'damaged-game'
  | 'wants-invitation'
  | 'wants-reply'
  | 'table-full'
  | 'no-network'
  | 'no-route'
  | 'no-relay'
  | 'needs-update'
  | 'not-saved'

/** This phone's half of a pairing: the code that it shows, and the end of showing it. */
export interface Shown {
  code: string
  cancel: () => void
}

export interface Invitation extends Shown {
  /** Resolves to whether the other phone could be reached. A code that is refused leaves the invitation good. */
  accept: (reply: string) => LinkFault | Promise<boolean>
}

export interface Reply extends Shown {
  /** The phone that invited this one, once it has scanned the reply. */
  connected: Promise<{ device: Id; pipe: Pipe }>
}

function codeFor(
  text: string,
  kind: PairingCode['kind'],
  device: Id,
  table?: Id,
): PairingCode | LinkFault {
  const code = readCode(text)
  if (typeof code === 'string') return code
  if (code.device === device) return 'own-code'
  if (table !== undefined && code.table !== tableMark(table)) return 'other-game'
  return code.kind === kind ? code : `wants-${kind}`
}

export async function invite(game: LinkedGame): Promise<Invitation | LinkFault> {
  const { device, newId } = game.ports
  const { link } = await game.replica.change()
  const connection = new Connection()
  const cancel = (): void => connection.abandon()
  const endpoint = await connection.invite()
  if (endpoint.addresses.length === 0) return (cancel(), 'no-network')
  const pairing = newId().slice(0, 6)
  let isUsed = false

  function accept(text: string): LinkFault | Promise<boolean> {
    const reply = codeFor(text, 'reply', device, link.table)
    if (typeof reply === 'string') return reply
    if (isUsed || reply.pairing !== pairing) return 'used-code'
    const others =
      game.replica.held?.roster.phones.filter((phone) => phone.device !== reply.device) ?? []
    if (others.length >= MOST_PHONES) return 'table-full'
    isUsed = true
    return connect(reply)
  }

  async function connect(reply: PairingCode): Promise<boolean> {
    connection.dial(reply.endpoint).catch(console.warn)
    const pipe = await Promise.race([
      connection.opened,
      new Promise<undefined>((resolve) => setTimeout(resolve, CONNECT_MS)),
    ])
    if (pipe) game.network.attach(reply.device, pipe)
    else cancel()
    return !!pipe
  }
  const code = codeText({
    kind: 'invitation',
    table: tableMark(link.table),
    pairing,
    device,
    endpoint,
  })
  return { code, cancel, accept }
}

const answered = new Set<string>()

/** With a `table`, an invitation to any other is refused. */
export async function replyTo(text: string, device: Id, table?: Id): Promise<Reply | LinkFault> {
  const invitation = codeFor(text, 'invitation', device, table)
  if (typeof invitation === 'string') return invitation
  if (answered.has(invitation.pairing)) return 'used-code'
  const connection = new Connection()
  const cancel = (): void => connection.abandon()
  const endpoint = await connection.answer(invitation.endpoint)
  if (endpoint.addresses.length === 0) return (cancel(), 'no-network')
  return {
    code: codeText({ ...invitation, kind: 'reply', device, endpoint }),
    cancel,
    connected: connection.opened.then((pipe) => {
      answered.add(invitation.pairing)
      return { device: invitation.device, pipe }
    }),
  }
}
