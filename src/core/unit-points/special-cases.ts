import { sum } from '../model/lists'
import { lossOf, type Unit } from './unit'

type Squad = Pick<Unit, 'cost' | 'strength'>

export interface Vehicle extends Unit {
  abandoned: boolean
}

export function combine(squads: readonly Squad[]): Squad {
  return {
    cost: sum(squads, (squad) => squad.cost),
    strength: sum(squads, (squad) => squad.strength),
  }
}

/** Each half keeps its exact share of the cost. An odd model goes to the first. */
export function combatSquads({ cost, strength }: Squad): [Squad, Squad] {
  return [
    { cost: cost / 2, strength: Math.ceil(strength / 2) },
    { cost: cost / 2, strength: Math.floor(strength / 2) },
  ]
}

/** The units that a squadron scores as: itself, and each vehicle that it abandoned. */
export function squadronUnits(vehicles: readonly Vehicle[]): Unit[] {
  const members = vehicles.filter((vehicle) => !vehicle.abandoned)
  if (members.length <= 1) return [...vehicles]
  const squadron: Unit = {
    cost: sum(members, (vehicle) => vehicle.cost),
    strength: members.length,
    lost: members.filter((vehicle) => lossOf(vehicle) === 'destroyed').length,
  }
  return [squadron, ...vehicles.filter((vehicle) => vehicle.abandoned)]
}
