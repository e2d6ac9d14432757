import * as v from 'valibot'
import { PlaceSetupSchema, type PlaceSetup } from '@/core/model/setup'
import { NameSchema, type Id } from '@/core/model/values'
import type { BuildingKind, PlaceKind } from '@/core/model/vocabulary'
import { newId } from '@/platform/random'

/** A place in a form, which may have no name yet. */
export const PlaceDraftSchema = v.object({
  ...PlaceSetupSchema.entries,
  name: v.union([v.literal(''), NameSchema]),
})

/** Cities pay. Other places pay nothing unless the players say so. */
export function usualValue(kind: PlaceKind): number {
  return kind === 'city' ? 1 : 0
}

export function blankPlace(owner: Id | null): PlaceSetup {
  const facts = { name: '', kind: 'city', value: usualValue('city'), coast: false } as const
  return { id: newId(), ...facts, originalOwner: owner, owner, buildings: [] }
}

/** A place with no damage at all does not have the key. */
export function withDamageTo(
  { damage = [], ...place }: PlaceSetup,
  building: BuildingKind,
  points = 0,
): PlaceSetup {
  const others = damage.filter((each) => each.building !== building)
  const all = points > 0 ? [...others, { building, points }] : others
  return all.length > 0 ? { ...place, damage: all } : place
}
