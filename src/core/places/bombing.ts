import { sum } from '../model/lists'
import type { BuildingRules } from '../model/ruleset'
import type { BomberKind } from '../model/vocabulary'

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

export function bombDamage(
  rules: BombingRules,
  survivors: readonly BomberKind[],
  dice: readonly number[],
): number {
  return sum(dice, (die) => die) + sum(survivors, (kind) => rules.bonus[kind])
}
