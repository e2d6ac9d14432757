import { findById } from '../model/lists'
import type { BlockRules, UnitType } from '../model/ruleset'
import type { Id } from '../model/values'
import {
  BATTLE_SIDES,
  BOMBERS_STEP,
  DOMAINS,
  type BattleSide,
  type Domain,
} from '../model/vocabulary'
import { isOpenWater, type Hex } from './hex'

type Firing = BlockRules['firing']

/** Which of a side's blocks of one type are marked Elite, in this battle only. */
export const GRADES = ['normal', 'some-elite', 'elite'] as const
export type Grade = (typeof GRADES)[number]

/** The types that each side has revealed. */
export type Forces = Record<BattleSide, readonly { id: Id; grade: Grade }[]>

/** A place in the order of fire. `id` is its type, or the bombers' step. */
export interface Slot {
  id: Id
  elite: boolean
  units: Id[]
}

export interface FireStep extends Slot {
  side: BattleSide
}

export function enemyOf(side: BattleSide): BattleSide {
  return side === 'attacker' ? 'defender' : 'attacker'
}

export function sidesInOrder({ first }: Firing): BattleSide[] {
  return [...BATTLE_SIDES].sort((a, b) => Number(b === first) - Number(a === first))
}

function typesOf({ bombers }: Firing, slot: Id): Id[] {
  return slot === BOMBERS_STEP ? [...bombers] : [slot]
}

/** The whole order, before any block is revealed. */
export function firingOrder(firing: Firing): Slot[] {
  const slots = firing.order.map((id) => {
    const units = typesOf(firing, id)
    return { id, units, elite: units.every((unit) => firing.elite.includes(unit)) }
  })
  return [...slots.filter(({ elite }) => elite), ...slots.filter(({ elite }) => !elite)]
}

/** A side's bombers always fire together, and so among the Elite only if all of them are. */
function firesAs(firing: Firing, slot: Id, present: Forces[BattleSide], elite: boolean): boolean {
  const grades = present.map(({ id, grade }) => (firing.elite.includes(id) ? 'elite' : grade))
  const allElite = grades.every((grade) => grade === 'elite')
  if (slot === BOMBERS_STEP) return allElite === elite
  return elite ? grades.some((grade) => grade !== 'normal') : !allElite
}

/** The steps of one combat turn between these forces. */
export function fireSteps(firing: Firing, forces: Forces): FireStep[] {
  return [true, false].flatMap((elite) =>
    firing.order.flatMap((id) =>
      sidesInOrder(firing).flatMap((side) => {
        const present = typesOf(firing, id).flatMap((unit) => findById(forces[side], unit) ?? [])
        const units = present.map((each) => each.id)
        return units.length > 0 && firesAs(firing, id, present, elite)
          ? { side, id, elite, units }
          : []
      }),
    ),
  )
}

export interface TargetGroup {
  domain: Domain
  /** Those of the group that fire back at once and for free. */
  flak: Id[]
}

/** The enemy's groups. Only an attack from the air draws flak, and a Fighter's fire is never flak. */
export function targetsOf(
  rules: BlockRules,
  types: readonly UnitType[],
  { forces, hex }: { forces: Forces; hex: Hex },
  step: FireStep,
): TargetGroup[] {
  const { firing } = rules
  const domainOf = (unit: Id): Domain | undefined => {
    const domain = findById(types, unit)?.domain
    // An army at sea is naval.
    return domain === 'land' && isOpenWater(rules, hex.terrain) ? 'sea' : domain
  }
  const fromTheAir = step.units.some((unit) => domainOf(unit) === 'air')
  const armed = firing.order.flatMap((slot) => typesOf(firing, slot))
  return DOMAINS.flatMap((domain) => {
    const group = forces[enemyOf(step.side)]
      .map(({ id }) => id)
      .filter((id) => domainOf(id) === domain)
    const flak = armed.filter(
      (id) => fromTheAir && group.includes(id) && !firing.fighters.includes(id),
    )
    return group.length > 0 ? { domain, flak } : []
  })
}

/** One die for each point of strength, and a hit on the firepower or less. */
export function hitsIn(dice: readonly number[], firepower: number): number {
  return dice.filter((die) => die <= firepower).length
}
