import CRC32 from 'crc-32'
import { FORMAT } from '@/core/ledger/format'
import { headOf, ledgerFrom, lengthOf, type Ledger } from '@/core/ledger/ledger'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { db } from './database'
import type { Playthrough } from './playthrough'
import { readPlaythrough } from './playthroughs'
import { readGame } from './read-ledger'

// A long game's table as it last stood, to show while its entries are read. A tap shows on it
// at once, but is decided again on the entries before it is stored. It can be thrown away.

/** A shorter game is replayed about as quickly. */
const WORTH_KEEPING_FROM = 200

/** It fits only this head and this build, whose hash is in the address of its scripts. */
function sealOf(head: Id | null, state: string): number {
  return CRC32.str(`${import.meta.url} ${head} ${state}`)
}

/** It belongs inside a change. */
export async function keepSnapshot(copyId: Id, ledger: Ledger): Promise<void> {
  if (lengthOf(ledger) < WORTH_KEEPING_FROM) return
  const state = JSON.stringify(ledger.state)
  await db.snapshots.put({ copyId, seal: sealOf(headOf(ledger), state), state })
}

/** A ledger with the right table and no history. */
export function readSnapshot(
  copyId: Id,
): Promise<{ playthrough: Playthrough; ledger: Ledger } | undefined> {
  return db.transaction('r', db.snapshots, db.copies, db.games, async () => {
    const [row, playthrough] = await Promise.all([
      db.snapshots.get(copyId),
      readPlaythrough(copyId),
    ])
    if (
      !row ||
      !playthrough ||
      playthrough.format > FORMAT ||
      row.seal !== sealOf(playthrough.head, row.state)
    )
      return undefined
    const game = await readGame(playthrough.gameId)
    const state: State = JSON.parse(row.state)
    return game && { playthrough, ledger: ledgerFrom(game, state) }
  })
}
