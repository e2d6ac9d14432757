import { newId } from '@/app/random'
import type { PlaceSetup } from '@/core/model/setup'
import type { Id } from '@/core/model/values'
import type { PlaceKind } from '@/core/model/vocabulary'

/** Cities pay. Other places pay nothing unless the players say so. */
export function usualValue(kind: PlaceKind): number {
  return kind === 'city' ? 1 : 0
}

export function blankPlace(owner: Id | null): PlaceSetup {
  const facts = { name: '', kind: 'city', value: usualValue('city'), coast: false } as const
  return { id: newId(), ...facts, originalOwner: owner, owner, buildings: [] }
}
