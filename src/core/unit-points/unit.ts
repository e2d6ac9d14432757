import type { Loss } from '../model/vocabulary'

export interface Unit {
  cost: number
  /** What it started with: models, or a single model's Wounds or Hull Points. */
  strength: number
  lost: number
  fate?: 'falling-back' | 'off-table'
}

/** The least loss that is half or more. */
export function halfThreshold(strength: number): number {
  return Math.ceil(strength / 2)
}

export function lossOf(unit: Unit): Loss | null {
  if (unit.fate || unit.lost >= unit.strength) return 'destroyed'
  return unit.lost >= halfThreshold(unit.strength) ? 'half' : null
}

export function pointsFor(cost: number, loss: Loss | null): number {
  if (loss === null) return 0
  return loss === 'destroyed' ? cost : Math.floor(cost / 2)
}

export function unitPoints(unit: Unit): number {
  return pointsFor(unit.cost, lossOf(unit))
}
