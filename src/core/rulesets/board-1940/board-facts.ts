import type { Id } from '../../model/values'

// Figures of the printed Global 1940 that only the reference quotes. No game stores them.

export const SCRAMBLE_PLANES = 3
export const CARRIER_PLANES = 2
export const AIR_BATTLE_HITS_ON = 1
export const KAMIKAZE = { strikes: 6, hitsOn: 2, zones: [6, 17, 19, 20, 22, 35] }

/** Before they are at war: how far Japan keeps from America, and the open zone that the US may use. */
export const AT_PEACE = { japanZones: 2, usaZone: 102 }

export const PASSAGES = [
  { id: 'suez', zones: [81, 98], places: ['egypt', 'trans-jordan'] },
  { id: 'panama', zones: [64, 89], places: ['central-america'] },
  { id: 'gibraltar', zones: [91, 92], places: ['gibraltar'], submarinesPass: true },
  { id: 'danish', zones: [112, 113], places: ['denmark'] },
  { id: 'turkish', zones: [99, 100], places: ['turkey'] },
] as const

/** Infantry. A neutral that is not listed has none. */
// prettier-ignore
export const NEUTRAL_ARMIES: Record<Id, number> = {
  afghanistan: 4, angola: 2, argentina: 4, brazil: 3, bulgaria: 4, 'buyant-uhaa': 2, chile: 2,
  dzavhan: 1, finland: 4, greece: 4, iraq: 3, mozambique: 2, olgiy: 2, persia: 2, portugal: 2,
  'saudi-arabia': 2, spain: 6, sweden: 6, switzerland: 2, turkey: 8, ulaanbaatar: 1, venezuela: 2,
  yugoslavia: 5,
}
