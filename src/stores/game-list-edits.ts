import type { Id } from '@/core/model/values'
import { markDeleted, renamePlaythrough } from '@/storage/playthroughs'
import { t } from '@/text/i18n'
import { useNotice } from './notice'
import { tryWrite } from './try-write'

// What can be done to a stored game without opening it.

export function renameGame(copyId: Id, name: string): Promise<boolean> {
  return tryWrite(() => renamePlaythrough(copyId, name, Date.now()))
}

export function restoreGame(copyId: Id): Promise<boolean> {
  useNotice().dismiss()
  return tryWrite(() => markDeleted(copyId, undefined))
}

export async function deleteGame(copyId: Id, name: string): Promise<void> {
  if (!(await tryWrite(() => markDeleted(copyId, Date.now())))) return
  const offer = { label: t('common.undo'), run: (): Promise<boolean> => restoreGame(copyId) }
  useNotice().show(t('library.deleted', { name }), offer)
}
