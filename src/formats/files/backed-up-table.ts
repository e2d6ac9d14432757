import { entriesOf } from '@/core/ledger/ledger'
import { RecordTree } from '@/core/merging/record-tree'
import { rosterOf } from '@/core/merging/roster'
import { sameData } from '@/core/model/plain-data'
import type { Id } from '@/core/model/values'
import type { SavedGame } from './backup'
import { readTableRecord } from './record-text'

/**
 * The table of a linked game in a backup, if this phone is at it. Any other phone gets a game of its
 * own. Records that do not lead to just the game's entries would replace them, and are left out.
 */
export function linkedTableIdOf(
  { records = [], game, entries }: SavedGame,
  device: Id,
): Id | undefined {
  const read = records.map(readTableRecord)
  const root = read.find((record) => record?.kind === 'root')
  if (!root || read.includes(undefined)) return undefined
  const { phones } = rosterOf(read.filter((record) => record?.kind === 'phone'))
  if (!phones.some((phone) => phone.device === device)) return undefined
  const tree = new RecordTree(root)
  tree.add(read.filter((record) => record?.kind === 'taps'))
  const isSame =
    sameData({ ...root.game, id: game.id }, game) && sameData(entriesOf(tree.ledger), entries)
  return isSame ? root.id : undefined
}
