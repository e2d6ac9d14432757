import type { Id } from '@/core/model/values'
import { NewerData, reconnect } from './database'
import type { Playthrough } from './playthrough'
import { readPlaythrough } from './playthroughs'
import { catchUp, LinkChanged, LostTrack, openGame } from './read-ledger'
import { readSnapshot } from './snapshots'
import { withTimeout } from './timeout'
import { watchQuery } from './watch-query'
import { addPlaythrough, mendSummary, writeTap } from './write-ledger'

/** The job fails if storage goes silent, and after a failure the next one gets a new connection. */
export function guarded<Given extends unknown[], Value>(
  job: (...given: Given) => Promise<Value>,
): (...given: Given) => Promise<Value> {
  return (...given) =>
    withTimeout(job(...given)).catch((error: unknown) => {
      if (![LostTrack, LinkChanged, NewerData].some((kind) => error instanceof kind)) reconnect()
      throw error
    })
}

/** All that an open game asks of the database. */
export const GAME_STORAGE = {
  open: guarded(openGame),
  readSnapshot: guarded(readSnapshot),
  catchUp: guarded(catchUp),
  writeTap: guarded(writeTap),
  addPlaythrough: guarded(addPlaythrough),
  mendSummary: guarded(mendSummary),
  /** Calls back now and after each change in any tab. Returns the way to stop. */
  watch: (copyId: Id, next: (now: Playthrough | undefined) => void): (() => void) =>
    watchQuery(() => readPlaythrough(copyId), next, console.warn),
}
export type GameStorage = typeof GAME_STORAGE
