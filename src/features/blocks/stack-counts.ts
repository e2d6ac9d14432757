import {
  isOpenWater,
  NO_BLOCKS,
  type Hex,
  type HexCheck,
  type Moment,
  type Stack,
} from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import type { RuleId } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'

/** One side's blocks as the players count them. `navy` leaves out the carriers. */
export interface StackCounts {
  army: number
  navy: number
  carriers: number
  air: number
}

export const NO_COUNTS: StackCounts = { army: 0, navy: 0, carriers: 0, air: 0 }
export const NO_CROSSING = { army: 0, navy: 0 }

export function hasWater(rules: BlockRules, { terrain, coastal }: Hex): boolean {
  return coastal || isOpenWater(rules, terrain)
}

/** Counts that have no row for this hex do not count. */
export function stackOf(
  rules: BlockRules,
  hex: Hex,
  counts: StackCounts,
  crossing = NO_CROSSING,
): Stack {
  return {
    ...NO_BLOCKS,
    army: counts.army,
    air: counts.air,
    ...(!isOpenWater(rules, hex.terrain) && { armyCrossing: crossing.army }),
    ...(hasWater(rules, hex) && {
      navy: counts.navy + counts.carriers,
      carriers: Array<number>(counts.carriers).fill(1),
      navyCrossing: crossing.navy,
    }),
  }
}

export function faultsOf(check: HexCheck, moment: Moment): { text: string; rule: RuleId }[] {
  const outcome = moment === 'battle-over' ? 'retreat' : 'over'
  const all = [
    { key: `army-${outcome}`, count: check.armyExcess, rule: 'stacking' },
    { key: `navy-${outcome}`, count: check.navyExcess, rule: 'stacking' },
    { key: 'air', count: check.airExcess, rule: 'basing' },
    { key: 'crossing', count: check.crossingExcess, rule: 'hexside' },
  ] as const
  return all
    .filter(({ count }) => count > 0)
    .map(({ key, count, rule }) => ({ text: t(`hex.faults.${key}`, { count }), rule }))
}
