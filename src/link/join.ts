import * as v from 'valibot'
import type { Id } from '@/core/model/values'
import { BEAT_MS, KeySchema, readMessage, RELAY } from '../../bin/protocol/table-messages.js'
import { readArrival, type Arrival } from './arrival'
import type { PhonePorts } from './link-ports'
import type { LinkedGame } from './linked-game'
import type { Pipe } from './mesh/pipe'
import type { LinkFault } from './pairing'
import { hasRelay, RelayPipe } from './relay-pipe'
import { storeTable } from './store-table'

const FETCH_MS = 30_000

export interface JoinPorts extends PhonePorts {
  open: (copyId: Id) => Promise<LinkedGame>
}

/** The relay's key, if it leads there, and the table that is expected, if one is. */
interface Aim {
  key?: string
  table?: Id
}

/** Asks for everything, since this phone does not yet know which table it has reached. */
function fetchTable(pipe: Pipe, lost: LinkFault): Promise<Arrival | LinkFault> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => finish(lost), FETCH_MS)
    function finish(outcome: Arrival | LinkFault): void {
      clearTimeout(timer)
      pipe.listen(undefined)
      resolve(outcome)
    }
    pipe.listen({
      onClose: (refusal) => finish(refusal ?? lost),
      onFrame(frame) {
        if (typeof frame !== 'string') return finish(readArrival(frame) ?? 'malformed')
        const message = readMessage(frame)
        if (message?.kind === 'refusal') finish(message.reason)
      },
    })
  })
}

async function enter(
  from: Id,
  pipe: Pipe,
  { key, table }: Aim,
  ports: JoinPorts,
): Promise<LinkedGame | LinkFault> {
  const arrival = await fetchTable(pipe, from === RELAY ? 'no-relay' : 'no-route')
  if (typeof arrival === 'string') return arrival
  const [root] = arrival.roots
  if (!root)
    return [...arrival.read.values()].some((each) => each?.kind === 'newer')
      ? 'needs-update'
      : 'malformed'
  if (table !== undefined && root.id !== table) return 'other-game'
  const game = await ports.open(await storeTable(root, arrival, ports))
  await game.take(arrival.update, true)
  game.network.attach(from, pipe)
  await game.sitDown(key)
  return game
}

/** Takes a place at the table that a scan or a key has led to. */
export async function join(
  from: Id,
  pipe: Pipe,
  ports: JoinPorts,
  aim: Aim,
): Promise<LinkedGame | LinkFault> {
  const beat = (): void => pipe.say({ kind: 'beat', device: ports.device, vector: [], hears: [] })
  const beating = setInterval(beat, BEAT_MS)
  beat()
  const outcome = await enter(from, pipe, aim, ports).catch((error: unknown) => {
    console.warn(error)
    return 'not-saved' as const
  })
  clearInterval(beating)
  if (typeof outcome === 'string') pipe.close()
  return outcome
}

export async function joinByKey(
  key: string,
  ports: JoinPorts,
  table?: Id,
): Promise<LinkedGame | LinkFault> {
  if (!v.is(KeySchema, key)) return 'damaged-code'
  return (await hasRelay())
    ? join(RELAY, new RelayPipe(key, false), ports, { key, table })
    : 'no-relay'
}
