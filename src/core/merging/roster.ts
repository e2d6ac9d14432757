import type { Id } from '../model/values'
import { MOST_SERIAL, type Note } from './record'

export interface Phone {
  device: Id
  /** From 1, in the order of joining. A phone that has left keeps its number. */
  number: number
  seats: Id[]
}

/** Who is at the table, and who has left it or been removed. */
export interface Roster {
  phones: Phone[]
  gone: Id[]
  nextSerial: number
}

export function rosterOf(notes: readonly Note[]): Roster {
  const inOrder = notes.toSorted((a, b) => a.serial - b.serial || (a.id < b.id ? -1 : 1))
  const isAtTable = new Map<Id, boolean>()
  const holders = new Map<Id, Id | null>()
  for (const note of inOrder) {
    if (note.kind === 'seat') holders.set(note.player, note.device)
    else isAtTable.set(note.device, note.isAtTable)
  }
  const all = [...isAtTable.keys()].map((device, at) => ({
    device,
    number: at + 1,
    seats: [...holders].flatMap(([player, holder]) => (holder === device ? player : [])),
  }))
  return {
    phones: all.filter(({ device }) => isAtTable.get(device)),
    gone: all.flatMap(({ device }) => (isAtTable.get(device) ? [] : device)),
    nextSerial: Math.min((inOrder.at(-1)?.serial ?? 0) + 1, MOST_SERIAL),
  }
}
