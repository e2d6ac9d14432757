import { headOf, lengthOf } from '@/core/ledger/ledger'
import type { Id } from '@/core/model/values'
import {
  EMPTY_BACKUP,
  packBackup,
  readBackup,
  type Backup,
  type SavedGame,
} from '@/formats/files/backup'
import { readFile } from '@/formats/files/envelope'
import { newId } from '@/platform/random'
import { reconnect } from '@/storage/database'
import type { EventRow } from '@/storage/events'
import { exportAll, exportGame, savedGame } from '@/storage/export'
import { importBackup, type Imported } from '@/storage/import'
import { stem } from '@/storage/playthrough'
import { markBackedUp } from '@/storage/playthroughs'
import { withTimeout } from '@/storage/timeout'
import { t } from '@/text/i18n'
import { fileFaultText, flawedGamesText } from '@/text/sentences/file-faults'
import { useDeviceId } from './device-id'
import { useGameList } from './game-list'
import { useNotice } from './notice'
import { useOpenGame } from './open-game'
import { sendFile, textFile, type Delivery } from './send-file'
import { failureText } from './try-write'

/** With the open game to fall back on, a silent storage is not waited for long. */
const TIMEOUT_MS = 3000

/** The game that is open or was open last, if the backup lacks any of it. */
function onlyInMemory({ games }: Backup): SavedGame | undefined {
  const { playthrough, withHistory: ledger } = useOpenGame()
  if (!playthrough || !ledger) return undefined
  const isHeld = games.some(
    ({ game, entries }) =>
      stem(game.id) === stem(ledger.game.id) &&
      (entries[lengthOf(ledger) - 1]?.id ?? null) === headOf(ledger),
  )
  return isHeld ? undefined : savedGame(playthrough, ledger)
}

/** The next try gets a new connection. */
function unread(error: unknown): undefined {
  console.warn(error)
  reconnect()
}

/** What the file lacks is told once it has gone, since the way out may have a notice of its own. */
async function deliver(
  title: string,
  backup: Backup,
  delivery: Delivery,
  onSent: () => void,
  caveat?: string,
): Promise<void> {
  const { text, flawed, isTooLarge } = packBackup(backup)
  if (isTooLarge) return void useNotice().show(t('backup.tooLarge', { count: backup.games.length }))
  const caveats = [caveat, flawed.length > 0 && flawedGamesText(flawed)].filter(Boolean).join(' ')
  const date = new Date().toLocaleDateString('sv')
  await sendFile(textFile(title, text, ` ${date}.adjutant`), delivery, () => {
    onSent()
    if (caveats) useNotice().showClosable(caveats)
  })
}

export async function backUpGame(copyId: Id, name: string, delivery: Delivery): Promise<void> {
  const { playthrough, withHistory: ledger } = useOpenGame()
  const isOpen = playthrough?.copyId === copyId && ledger !== undefined
  const exporting = exportGame(copyId, useOpenGame().withUnwritten)
  const stored =
    (await withTimeout(exporting, isOpen ? TIMEOUT_MS : undefined).catch(unread)) ?? EMPTY_BACKUP
  const remembered = isOpen && onlyInMemory(stored)
  const backup = remembered ? { ...stored, games: [remembered] } : stored
  if (backup === EMPTY_BACKUP) useNotice().show(t('backup.unread'))
  else await deliver(name, backup, delivery, () => void markBackedUp([copyId]).catch(unread))
}

export async function backUpAll(delivery: Delivery): Promise<void> {
  const stored = await withTimeout(exportAll(useOpenGame().withUnwritten)).catch(unread)
  const backup = stored ?? EMPTY_BACKUP
  const remembered = onlyInMemory(backup)
  if (!stored && !remembered) return void useNotice().show(t('backup.unread'))
  const games = remembered ? [...backup.games, remembered] : backup.games
  const onSent = (): void => void (stored && markBackedUp().catch(unread))
  const caveat = stored ? undefined : t('backup.onlyOpenGame')
  await deliver(t('app.name'), { ...backup, games }, delivery, onSent, caveat)
}

/** What came in, or else why nothing did. */
export async function restoreFrom(file: File): Promise<Imported | string> {
  const read = await readFile(file, readBackup)
  if ('fault' in read) return fileFaultText(read.fault)
  try {
    const hasLinks = read.contents.games.some(({ records }) => records)
    const tables = hasLinks ? await import('@/formats/files/backed-up-table') : undefined
    return await importBackup(read.contents, {
      linkedTableIdOf: (saved) => tables?.linkedTableIdOf(saved, useDeviceId()()),
      newId,
      now: Date.now(),
      rename: (name) => t('backup.beside', { name }),
    })
  } catch (error) {
    return failureText(error)
  } finally {
    await useGameList().refresh()
  }
}

/** So many entries with no backup make a game worth a gentle word. */
const LONG_GAME = 60

export function wantsBackup(): boolean {
  const { playthrough, withHistory: ledger } = useOpenGame()
  return !!playthrough && !!ledger && lengthOf(ledger) - (playthrough.backedUp ?? 0) >= LONG_GAME
}

export function backUpEvent(row: EventRow, name: string): Promise<void> {
  return deliver(name, { ...EMPTY_BACKUP, events: [row] }, 'share', () => undefined)
}
