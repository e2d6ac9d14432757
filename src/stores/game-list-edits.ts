import type { Id } from '@/core/model/values'
import { NewerData } from '@/storage/database'
import { markDeleted, renamePlaythrough } from '@/storage/playthroughs'
import { t } from '@/text/i18n'
import { useGameList } from './game-list'
import { useNotice } from './notice'

// What can be done to a stored game without opening it.

export function renameGame(copyId: Id, name: string): Promise<boolean> {
  return store(() => renamePlaythrough(copyId, name, Date.now()))
}

export function restoreGame(copyId: Id): Promise<boolean> {
  useNotice().dismiss()
  return store(() => markDeleted(copyId, undefined))
}

export async function deleteGame(copyId: Id, name: string): Promise<void> {
  if (!(await store(() => markDeleted(copyId, Date.now())))) return
  const offer = { label: t('common.undo'), run: (): Promise<boolean> => restoreGame(copyId) }
  useNotice().show(t('library.deleted', { name }), offer)
}

export function failureText(error: unknown): string {
  console.warn(error)
  return t(error instanceof NewerData ? 'game.newerData' : 'game.writeFailed')
}

/** Runs a write, and tells the player if it fails. */
export async function store(write: () => Promise<void>): Promise<boolean> {
  try {
    await write()
  } catch (error) {
    useNotice().show(failureText(error))
    return false
  }
  await useGameList().refresh()
  return true
}
