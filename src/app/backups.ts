import { lengthOf } from '@/core/ledger/ledger'
import type { Id } from '@/core/model/values'
import { EMPTY_BACKUP, readBackup, writeBackup, type Backup } from '@/files/backup'
import { MOST_BYTES, readFile } from '@/files/envelope'
import { markBackedUp } from '@/storage/copies'
import { exportAll, exportGame, savedGame } from '@/storage/export'
import { importBackup, type Imported } from '@/storage/import'
import { t } from './i18n'
import { useKeeper } from './keeper'
import { useLibrary } from './library'
import { useNotice } from './notice'
import { useOutbox } from './outbox'
import { newId } from './random'
import { download, shareFile, textFile } from './share'
import { failureText } from './shelving'
import { fileFaultText } from './words/files'

export type Delivery = 'share' | 'download'

async function deliver(
  title: string,
  gather: () => Promise<Backup>,
  delivery: Delivery,
): Promise<boolean> {
  const notice = useNotice()
  try {
    const file = textFile(
      `${title} ${new Date().toLocaleDateString('sv')}.adjutant`,
      writeBackup(await gather()),
    )
    // Import would refuse it.
    if (file.size > MOST_BYTES) return (notice.show(t('backup.tooLarge')), false)
    if (delivery === 'share') return await shareFile(file)
    download(file)
    return true
  } catch (error) {
    console.warn(error)
    notice.show(t('backup.unread'))
    return false
  }
}

/** The open game comes from memory, so that it can be saved when storage has failed. */
export async function backUpGame(copyId: Id, name: string, delivery: Delivery): Promise<void> {
  const { copy, ledger, damage, status } = useKeeper()
  const isInMemory =
    status === 'open' &&
    copy?.copyId === copyId &&
    ledger &&
    !damage &&
    useOutbox().of(copyId).length > 0
  const gather = async (): Promise<Backup> =>
    isInMemory
      ? { ...EMPTY_BACKUP, games: [savedGame(copy, ledger)] }
      : exportGame(copyId, useOutbox().withUnsaved)
  if (await deliver(name, gather, delivery)) await markBackedUp([copyId]).catch(console.warn)
}

export async function backUpAll(delivery: Delivery): Promise<void> {
  if (await deliver(t('app.name'), () => exportAll(useOutbox().withUnsaved), delivery))
    await markBackedUp().catch(console.warn)
}

/** What came in, or else why nothing did. */
export async function restoreFrom(file: File): Promise<Imported | string> {
  const read = await readFile(file, readBackup)
  if ('fault' in read) return fileFaultText(read.fault)
  try {
    return await importBackup(read.contents, {
      newId,
      rename: (name) => t('backup.beside', { name }),
    })
  } catch (error) {
    return failureText(error)
  } finally {
    await useLibrary().refresh()
  }
}

/** So many entries with no backup make a game worth a gentle word. */
const LONG_GAME = 60

export function wantsBackup(): boolean {
  const { copy, ledger } = useKeeper()
  return !!copy && !!ledger && lengthOf(ledger) - (copy.backedUp ?? 0) >= LONG_GAME
}
