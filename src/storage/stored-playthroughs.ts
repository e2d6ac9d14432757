import type { Entry } from '@/core/ledger/entry'
import type { Game } from '@/core/ledger/game'
import { entriesOf } from '@/core/ledger/ledger'
import { sameData } from '@/core/model/plain-data'
import { db, NewerData } from './database'
import { stem, type Playthrough } from './playthrough'
import { openGame } from './read-ledger'

/** A playthrough of a game that is arriving from elsewhere. */
export interface StoredPlaythrough {
  playthrough: Playthrough
  game: Game
  entries: Entry[]
  isWhole: boolean
}

export function isPrefixOf(shorter: readonly Entry[], longer: readonly Entry[]): boolean {
  return (
    shorter.length <= longer.length && shorter.every((entry, at) => sameData(entry, longer[at]))
  )
}

export function isSameGame(a: Game, b: Game): boolean {
  return sameData({ ...a, id: stem(a.id) }, { ...b, id: stem(b.id) })
}

export async function storedPlaythroughs(
  games: readonly { game: Game }[],
): Promise<StoredPlaythrough[]> {
  const ids = new Set(games.map(({ game }) => stem(game.id)))
  const found: StoredPlaythrough[] = []
  for (const { copyId, gameId } of await db.copies.toArray()) {
    const opened = ids.has(stem(String(gameId))) ? await openGame(copyId) : undefined
    if (opened?.status === 'newer') throw new NewerData()
    if (opened?.status !== 'open') continue
    const { playthrough, ledger, damage } = opened
    found.push({
      playthrough,
      game: ledger.game,
      entries: entriesOf(ledger),
      isWhole: !damage,
    })
  }
  // Those in play before deleted ones, and then the longest.
  return found.sort(
    (a, b) =>
      Number(!!a.playthrough.deletedAt) - Number(!!b.playthrough.deletedAt) ||
      b.entries.length - a.entries.length,
  )
}
