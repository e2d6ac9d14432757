import type { Condition, Profile, ScoringUnit } from '../model/army'
import type { Loss } from '../model/vocabulary'

type Size = Pick<ScoringUnit, 'measure' | 'strength'>

/** Several models go by models, and a single one by its Hull Points or Wounds. */
export function sizeOf({ models, wounds, hullPoints }: Profile): Size {
  if (models && models > 1) return { measure: 'models', strength: models }
  if (hullPoints) return { measure: 'hull-points', strength: hullPoints }
  if (wounds) return { measure: 'wounds', strength: wounds }
  return { measure: models ? 'single' : 'unknown' }
}

/** The least loss that is half or more. */
export function halfThreshold(strength: number): number {
  return Math.ceil(strength / 2)
}

/** With a strength of one, the first loss is the last. */
export function canBeHalved(strength: number | undefined): boolean {
  return strength !== 1
}

/** A mark as the least count that it stands for. */
export function countLost({ lost }: Condition, strength: number): number {
  if (lost === 'all') return strength
  return lost === 'half' ? halfThreshold(strength) : Math.min(lost, strength)
}

export function hasFled({ fate }: Condition): boolean {
  return fate === 'falling-back' || fate === 'off-table'
}

export function lossOf(condition: Condition, strength: number | undefined): Loss | null {
  if (hasFled(condition) || condition.lost === 'all') return 'destroyed'
  if (strength === undefined) return condition.lost === 'half' ? 'half' : null
  const lost = countLost(condition, strength)
  if (lost === strength) return 'destroyed'
  return lost >= halfThreshold(strength) ? 'half' : null
}

/** The condition that one tap gives. */
export function marked(loss: Loss | null): Condition {
  return { lost: loss === 'destroyed' ? 'all' : (loss ?? 0) }
}

export function pointsFor(cost: number, loss: Loss | null): number {
  if (loss === null) return 0
  return loss === 'destroyed' ? cost : Math.floor(cost / 2)
}
