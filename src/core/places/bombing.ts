import { buildingType, type BuildingRules } from '../model/buildings'
import { sum } from '../model/lists'
import { BOMBER_KINDS, type BomberKind, type BuildingKind } from '../model/vocabulary'

type BombingRules = BuildingRules['bombing']
export type Bombers = Record<BomberKind, number>

export function downsBomber(rules: BombingRules, die: number): boolean {
  return die <= rules.defenceHitsOn
}

/** The bombers that get through the target's fire. Tactical ones are lost first. */
export function survivingBombers(
  rules: BombingRules,
  bombers: Bombers,
  defenceDice: readonly number[],
): BomberKind[] {
  const downed = defenceDice.filter((die) => downsBomber(rules, die)).length
  return [
    ...Array<BomberKind>(bombers.tactical).fill('tactical'),
    ...Array<BomberKind>(bombers.strategic).fill('strategic'),
  ].slice(downed)
}

/** A bomber that rolls several keeps the best. */
export function diceOfBomber(rules: BombingRules, kind: BomberKind): number {
  return kind === 'strategic' ? (rules.bestOf ?? 1) : 1
}

export function bombDiceCount(rules: BombingRules, survivors: readonly BomberKind[]): number {
  return sum(survivors, (kind) => diceOfBomber(rules, kind))
}

/** Which of the dice count. They are in the order of the bombers. */
export function keptDice(
  rules: BombingRules,
  survivors: readonly BomberKind[],
  dice: readonly number[],
): number[] {
  let next = 0
  return survivors.map((kind) => {
    const first = next
    const own = dice.slice(first, (next += diceOfBomber(rules, kind)))
    return first + own.indexOf(Math.max(...own))
  })
}

export function bombDamage(
  rules: BombingRules,
  survivors: readonly BomberKind[],
  dice: readonly number[],
): number {
  const rolled = sum(keptDice(rules, survivors, dice), (at) => dice[at] ?? 0)
  return rolled + sum(survivors, (kind) => rules.bonus[kind])
}

export function bombersAgainst(rules: BuildingRules, target: BuildingKind): readonly BomberKind[] {
  return buildingType(rules, target).isStrategic ? ['strategic'] : BOMBER_KINDS
}
