import { buildingType } from '../model/buildings'
import type { EffectOf } from '../model/effect'
import type { State } from '../model/state'
import { industryIn } from '../places/buildings'
import { isAtPeace } from '../wars/wars'

/** The free upgrades of a power that is at war in `after`, and was in none of the wars `before`. */
export function mobilisationEffects(
  before: State['wars'],
  after: State,
): EffectOf<'building-changed'>[] {
  const { buildings, wars } = after.rules
  const { player = '', places = [] } = wars?.mobilisation ?? {}
  if (!isAtPeace({ wars: before }, player) || isAtPeace(after, player)) return []
  return after.places
    .filter(({ id, owner }) => places.includes(id) && owner === player)
    .flatMap((place): EffectOf<'building-changed'>[] => {
      const building = industryIn(buildings, place)?.kind
      const into = building && buildingType(buildings, building).upgrade?.into
      if (!building || !into) return []
      return [
        {
          kind: 'building-changed',
          rule: 'wars',
          place: place.id,
          building,
          into,
          when: 'before-play',
        },
      ]
    })
}
