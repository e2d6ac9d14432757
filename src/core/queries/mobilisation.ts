import { buildingType } from '../model/buildings'
import type { Effect } from '../model/effect'
import type { State } from '../model/state'
import { industryIn } from '../places/buildings'

/** The free upgrades of a power that is at war in `after`, and was in none of the wars `before`. */
export function mobilisationEffects(before: State['wars'], after: State): Effect[] {
  const { buildings, wars } = after.rules
  const { player = '', places = [] } = wars?.mobilisation ?? {}
  if (before.flat().includes(player) || !after.wars.flat().includes(player)) return []
  return after.places
    .filter(({ id, owner }) => places.includes(id) && owner === player)
    .flatMap((place): Effect[] => {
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
