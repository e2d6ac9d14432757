import { POWERS } from '@/core/model/default-names'
import type { Building, Place } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { textWidth } from './label-names'
import type { Size } from './shapes'

/** One thing that is drawn on a territory. Its size is in pixels. */
export type Part = Size &
  (
    | { kind: 'name' | 'city' | 'coin'; text: string }
    | { kind: 'star' | 'tick' }
    | { kind: 'roundel'; power: Id }
    | { kind: 'building' | 'damage'; building: Building }
  )

const MARK = { width: 15, height: 14 }

export function textPart(kind: 'name' | 'city', text: string, size: number): Part {
  return { kind, text, width: textWidth(text) * size, height: size }
}

/** A conquered territory has its holder's roundel, as it has a marker on the board. */
export function marksOf(
  { place, isChosen, isVictoryCity }: { place: Place; isChosen: boolean; isVictoryCity: boolean },
  hasRoom: boolean,
): Part[] {
  const { owner, originalOwner, value } = place
  const marks: Part[] = []
  if (isChosen) marks.push({ kind: 'tick', width: 18, height: 17 })
  else if (hasRoom && owner && owner !== originalOwner && POWERS.includes(owner))
    marks.push({ kind: 'roundel', power: owner, ...MARK })
  if (isVictoryCity) marks.push({ kind: 'star', ...MARK })
  if (hasRoom && value > 0) marks.push({ kind: 'coin', text: String(value), ...MARK })
  return marks
}

export function buildingPart(building: Building): Part {
  return building.damage > 0 || building.destroyed
    ? { kind: 'damage', building, width: building.damage > 9 ? 28 : 23, height: 15 }
    : { kind: 'building', building, width: 12, height: 12 }
}
