import { firstRepeat } from '../model/lists'
import type { Id, Name } from '../model/values'

/** Each kind of thing has ids of its own: Germany is both a player and a place. */
export type Thing =
  | 'player'
  | 'side'
  | 'place'
  | 'sea-zone'
  | 'unit-type'
  | 'building-type'
  | 'technology'
  | 'target'
  | 'objective'
  | 'army'
  | 'unit'
  | 'bonus'

/** What a part of a game says about an id. */
export type Mention =
  | { as: 'made' | 'removed' | 'used'; thing: Thing; id: Id }
  | { as: 'repeated'; id: Id }
  | { as: 'named'; thing: Thing; id: Id; name: Exclude<Name, string> }

/** Null and undefined stand for nobody, and mention nothing. */
type Ids = readonly (Id | null | undefined)[]

function mentions(as: 'made' | 'removed' | 'used', thing: Thing, ids: Ids): Mention[] {
  return ids.filter((id) => typeof id === 'string').map((id) => ({ as, thing, id }))
}

export const made = (thing: Thing, ids: Ids): Mention[] => mentions('made', thing, ids)
export const removed = (thing: Thing, ids: Ids): Mention[] => mentions('removed', thing, ids)
export const used = (thing: Thing, ids: Ids): Mention[] => mentions('used', thing, ids)

/** For a list that may hold each id only once. */
export function distinct(ids: readonly Id[]): Mention[] {
  const id = firstRepeat(ids)
  return id === undefined ? [] : [{ as: 'repeated', id }]
}

export function usedOnce(thing: Thing, ids: readonly Id[]): Mention[] {
  return [...distinct(ids), ...used(thing, ids)]
}

export function named(thing: Thing, id: Id, name: Name | undefined): Mention[] {
  return typeof name === 'object'
    ? [{ as: 'named', thing, id, name }, ...used('player', [name.of])]
    : []
}

export function idsOf(items: readonly { id: Id }[] = []): Id[] {
  return items.map(({ id }) => id)
}
