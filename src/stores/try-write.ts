import { NewerData } from '@/storage/database'
import { t } from '@/text/i18n'
import { useGameList } from './game-list'
import { useNotice } from './notice'

export function failureText(error: unknown): string {
  console.warn(error)
  return t(error instanceof NewerData ? 'game.newerData' : 'game.writeFailed')
}

/** Runs a write, and tells the player if it fails. */
export async function tryWrite(write: () => Promise<void>): Promise<boolean> {
  try {
    await write()
  } catch (error) {
    useNotice().show(failureText(error))
    return false
  }
  await useGameList().refresh()
  return true
}
