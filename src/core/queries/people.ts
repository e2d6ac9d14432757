import type { Person } from '../model/person'
import type { Seat } from '../model/standing'
import type { Id } from '../model/values'

export interface PersonRow {
  id: Id
  item: Person
}

/** Spellings that differ only in case, accents, dots or spacing are the same name. */
export function spellingOf(name: string): string {
  const plain = name
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[\u0300-\u036f\u00ad]/g, '')
  return plain.replace(/[.\s]+/g, ' ').trim() || name
}

/** A seat that still has a colour's or a power's name is nobody's. */
export function personNameAt({
  name,
  playedBy,
}: Pick<Seat, 'name' | 'playedBy'>): string | undefined {
  return playedBy ?? (typeof name === 'string' ? name : undefined)
}

/** By id where a game noted one, and otherwise by name. A present name goes before a former one. */
export function findPerson<Row extends PersonRow>(
  rows: readonly Row[],
  name: string,
  id?: Id,
): Row | undefined {
  const spelling = spellingOf(name)
  return (
    rows.find((row) => id !== undefined && (row.id === id || row.item.formerIds.includes(id))) ??
    rows.find(({ item }) => spellingOf(item.name) === spelling) ??
    rows.find(({ item }) => item.spellings.some((each) => spellingOf(each) === spelling))
  )
}

export function renamed(person: Person, name: string): Person {
  const spellings = [...new Set([...person.spellings, person.name])]
  return {
    ...person,
    name,
    spellings: spellings.filter((each) => spellingOf(each) !== spellingOf(name)),
  }
}

/** `kept` keeps their name, and whatever else they have of their own. */
export function absorbing(kept: Person, { id, item: other }: PersonRow): Person {
  const spellings = [...kept.spellings, other.name, ...other.spellings]
  const formerIds = [...new Set([...kept.formerIds, id, ...other.formerIds])]
  return renamed(
    {
      ...kept,
      colour: kept.colour ?? other.colour,
      army: kept.army ?? other.army,
      spellings,
      formerIds,
    },
    kept.name,
  )
}
