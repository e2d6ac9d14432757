import type { Support, Technology } from '../model/research'
import type { UnitType } from '../model/ruleset'
import type { Id } from '../model/values'
import type { BattleSide } from '../model/vocabulary'

export const MOST_UNITS = 300
export const THEATRES = ['land', 'sea'] as const
export type Theatre = (typeof THEATRES)[number]

/** What the printed rules say of particular units. Their values come from the ruleset. */
export const ROLES = {
  antiAircraft: 'aaa',
  submarine: 'submarine',
  destroyer: 'destroyer',
  transport: 'transport',
  bombarding: ['battleship', 'cruiser'],
} as const
export const ANTI_AIRCRAFT = { planesEach: 3, hitsOn: 1 } as const

export const SUPPORT: readonly Support[] = [
  { by: ['artillery'], lifts: ['infantry', 'mechanized-infantry'], to: 2 },
  { by: ['tank', 'fighter'], lifts: ['tactical-bomber'], to: 4 },
]

export interface Troop {
  unit: Id
  count: number
}

/** Each side is in its order of loss. On land, the attacker's warships bombard. */
export interface Battle extends Record<BattleSide, readonly Troop[]> {
  at: Theatre
  /** How many of the attacker's land units came by sea. All of them, unless it is given. */
  landed?: number
  keepLandUnit?: boolean
  /** The attacker breaks off after so many. */
  rounds?: number
  technologies?: Record<BattleSide, readonly Technology[]>
}

export function fights({ domain }: UnitType, at: Theatre): boolean {
  return domain === at || domain === 'air'
}

export function bombards({ id }: UnitType): boolean {
  return ROLES.bombarding.some((each) => each === id)
}

/** The types that a side can bring, in the usual order of loss: the cheapest first. */
export function typesFor(units: readonly UnitType[], at: Theatre, side: BattleSide): UnitType[] {
  const rank = ({ id, cost }: UnitType): number =>
    id === ROLES.antiAircraft ? -1 : id === ROLES.transport ? Infinity : cost
  return units
    .filter((type) => fights(type, at) && (type.id !== ROLES.antiAircraft || side === 'defender'))
    .sort((a, b) => rank(a) - rank(b))
}
