import type { ArmyList } from '@/core/model/army'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { Person } from '@/core/model/person'
import type { Seat } from '@/core/model/standing'
import type { Id } from '@/core/model/values'
import { absorbing, findPerson, personNameAt, spellingOf } from '@/core/queries/people'
import type { Backup } from '@/formats/files/backup'
import { change, db } from './database'
import { putSavedItem, readSavedItems, rowHolding, type SavedRow } from './saved-items'

export type Named = Pick<Seat, 'name' | 'playedBy' | 'person'> & Partial<Pick<Seat, 'colour'>>

/** The people, and with them anyone whom only those seats name. A person's id is then new each time. */
export function withPeopleAt(
  rows: readonly SavedRow<Person>[],
  seats: readonly (Named & { at: number })[],
  newId: () => Id,
): SavedRow<Person>[] {
  const all = [...rows]
  for (const seat of seats) {
    const name = personNameAt(seat)
    if (!name || name.length > LIMITS.nameLength || findPerson(all, name, seat.person)) continue
    const colour = seat.playedBy ? undefined : seat.colour
    all.push({
      id: seat.person ?? newId(),
      updatedAt: seat.at,
      item: { name, colour, spellings: [], formerIds: [] },
    })
  }
  return all
}

/** Notes that these seats' people are playing, with their colours and lists. Returns each seat's person. */
export function rememberPeople(
  seats: readonly (Named & { list?: ArmyList })[],
  newId: () => Id,
  now: number,
): Promise<(Id | undefined)[]> {
  return change(async () => {
    const [{ rows: stored }, { rows: armies }] = [
      await readSavedItems('people'),
      await readSavedItems('armies'),
    ]
    const people = withPeopleAt(
      stored,
      seats.map((seat) => ({ ...seat, at: now })),
      newId,
    )
    const ids: (Id | undefined)[] = []
    for (const seat of seats) {
      const row = findPerson(people, personNameAt(seat) ?? '', seat.person)
      ids.push(row?.id)
      if (!row) continue
      const colour = (!seat.playedBy && seat.colour) || row.item.colour
      const army = (seat.list && rowHolding(armies, seat.list)?.id) || row.item.army
      await putSavedItem('people', {
        id: row.id,
        updatedAt: now,
        item: { ...row.item, colour, army, isHidden: undefined },
      })
    }
    return ids
  })
}

/** Puts some people in place of others, which is how a merge is made and taken back. */
export function replacePeople(
  out: readonly SavedRow<Person>[],
  into: readonly SavedRow<Person>[],
): Promise<void> {
  return change(async () => {
    await db.people.bulkDelete(out.map(({ id }) => id))
    for (const row of into) await putSavedItem('people', row)
  })
}

/**
 * Someone who is known here, by id or by name, is not added twice: the two rows become one, under the
 * later name. It belongs inside a change, after the file's armies. Returns how many were new.
 */
export async function importPeople(backup: Pick<Backup, 'people' | 'armies'>): Promise<number> {
  const { rows: armies } = await readSavedItems('armies')
  let { rows: kept } = await readSavedItems('people')
  let added = 0
  for (const row of backup.people) {
    const list = findById(backup.armies, row.item.army)?.item
    const arriving = {
      ...row,
      item: { ...row.item, army: list ? rowHolding(armies, list)?.id : row.item.army },
    }
    const ids = [row.id, ...row.item.formerIds]
    const byId = kept.filter(({ id, item }) =>
      [id, ...item.formerIds].some((each) => ids.includes(each)),
    )
    const same =
      byId.length > 0
        ? byId
        : kept.filter(({ item }) => spellingOf(item.name) === spellingOf(row.item.name))
    const [latest = arriving, ...others] = [...same, arriving].sort(
      (a, b) => b.updatedAt - a.updatedAt,
    )
    const item = others.reduce(absorbing, latest.item)
    const one = {
      ...latest,
      item: { ...item, formerIds: item.formerIds.filter((id) => id !== latest.id) },
    }
    await replacePeople(same, [one])
    kept = kept.filter((each) => !same.includes(each))
    if (same.length === 0) added++
    else kept.push(one)
  }
  return added
}

/** Stores those whom only these seats name. */
export function adoptPeople(
  seats: readonly (Named & { at: number })[],
  newId: () => Id,
): Promise<void> {
  return change(async () => {
    const { rows } = await readSavedItems('people')
    await replacePeople([], withPeopleAt(rows, seats, newId).slice(rows.length))
  })
}
