import { isSamePower } from '@/core/model/powers'
import type { Ruleset } from '@/core/model/ruleset'
import type { Building, Place, Player, State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { frontOf } from '@/core/places/reach'

export type PlaceFilter = 'all' | 'mine' | 'others' | 'front' | 'damaged'

export function isHurt({ damage, destroyed }: Building): boolean {
  return damage > 0 || destroyed
}

export function hasDamage({ buildings }: Place): boolean {
  return buildings.some(isHurt)
}

/** The first is the one that the list opens with. */
export function filtersFor({ board, buildings }: Ruleset): [PlaceFilter, ...PlaceFilter[]] {
  if (board) return ['mine', 'front', 'damaged', 'all']
  return buildings ? ['all', 'mine', 'others', 'damaged'] : ['all', 'mine', 'others']
}

/** Those with the most to keep track of come first. */
export function filtered(state: State, filter: PlaceFilter, player?: Player): Place[] {
  const { places } = state
  const isTheirs = (owner: Id | null): boolean => isSamePower(state, owner, player?.id ?? null)
  const lists: Record<PlaceFilter, () => Place[]> = {
    all: () => [...places],
    mine: () => places.filter(({ owner }) => isTheirs(owner)),
    others: () => places.filter(({ owner }) => !isTheirs(owner)),
    front: () => (player ? frontOf(state, player) : []),
    damaged: () => places.filter(hasDamage),
  }
  return lists[filter]().sort(
    (a, b) => Math.sign(b.buildings.length) - Math.sign(a.buildings.length) || b.value - a.value,
  )
}
