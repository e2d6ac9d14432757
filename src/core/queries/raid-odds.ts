import { buildingType, type BuildingRules } from '../model/buildings'
import type { Building } from '../model/state'
import { atLeast, hitSpread, meanOf, plusDie, type Spread } from '../odds/dice'
import { diceOfBomber, survivingBombers, type Bombers } from '../places/bombing'
import { stoppedAt } from '../places/buildings'

export interface RaidOdds {
  /** Of the total that the building then carries. */
  damage: Spread
  /** That it then builds nothing, destroyed or not. */
  stopped: number
  destroyed: number
  meanDamage: number
  meanDowned: number
}

export function raidOdds(
  rules: BuildingRules,
  { kind, damage: before }: Pick<Building, 'kind' | 'damage'>,
  bombers: Bombers,
): RaidOdds {
  const { maxDamage: most, isDestructible } = buildingType(rules, kind)
  const inOrderOfLoss = survivingBombers(rules.bombing, bombers, [])
  const downed = hitSpread([{ dice: inOrderOfLoss.length, hitsOn: rules.bombing.defenceHitsOn }])

  // From all of them downed to none, one more bomber getting through at each step.
  let dealt: Spread = Array.from({ length: most + 1 }, (_, total) =>
    Number(total === Math.min(before, most)),
  )
  let damage = dealt.map(() => 0)
  for (let count = inOrderOfLoss.length; count >= 0; count--) {
    const through = inOrderOfLoss[count]
    if (through)
      dealt = plusDie(dealt, rules.bombing.bonus[through], diceOfBomber(rules.bombing, through))
    damage = damage.map((chance, total) => chance + (downed[count] ?? 0) * (dealt[total] ?? 0))
  }
  return {
    damage,
    stopped: atLeast(damage, Math.min(stoppedAt(rules, kind), isDestructible ? most : Infinity)),
    destroyed: isDestructible ? atLeast(damage, most) : 0,
    meanDamage: meanOf(damage),
    meanDowned: meanOf(downed),
  }
}
