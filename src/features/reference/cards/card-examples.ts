import { deliveryValue } from '@/core/economy/income'
import { facilityTypeOf, isIndustry, type BuildingRules } from '@/core/model/buildings'
import { sum } from '@/core/model/lists'
import { buildingAtStart } from '@/core/model/opening-state'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import type { Building } from '@/core/model/state'
import type { BuildingKind, RuleId } from '@/core/model/vocabulary'
import { bombDamage } from '@/core/places/bombing'
import {
  damageOnCapture,
  repairToWork,
  slotsOf,
  statusOf,
  stoppedAt,
} from '@/core/places/buildings'
import { dearestUnit, itemCost, unitType } from '@/core/production/order'
import { SCRAMBLE_PLANES } from '@/core/rulesets/board-1940/board-facts'
import { halfThreshold, pointsFor } from '@/core/unit-points/unit'
import { listText, t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'
import type { Figures } from './card-figures'

// An example's premises are made up. What follows from them is worked out by the game's own rules.

const SQUAD = { cost: 185, models: 5 }
const VEHICLE = 65
const LAND = ['forest', 'marsh', 'mountain', 'clear', 'desert'] as const

export function damaged(rules: BuildingRules, kind: BuildingKind, damage: number): Building {
  return buildingAtStart({ buildings: rules }, kind, damage)
}

function aboutBuildings(card: RuleId, rules: BuildingRules): Figures | undefined {
  const [industry, facility] = [rules.types.findLast(isIndustry), facilityTypeOf(rules)]
  if (!industry) return undefined
  switch (card) {
    case 'slots': {
      const base = facility.slots
      return { base, total: base + industry.slots }
    }
    case 'factory': {
      const dented = damaged(rules, industry.id, Math.ceil(industry.slots / 3))
      const wrecked = damaged(rules, industry.id, Infinity)
      return { ...dented, slots: slotsOf(rules, dented), points: repairToWork(rules, wrecked) }
    }
    case 'repair': {
      const base = damaged(rules, facility.id, facility.maxDamage - 1)
      const points = repairToWork(rules, base)
      return { ...base, points, cost: points * rules.repairCost }
    }
    case 'bombing': {
      const die = 3
      return { die, damage: bombDamage(rules.bombing, ['tactical', 'strategic'], [die, die]) }
    }
    case 'capture': {
      const before = damaged(rules, facility.id, Math.min(2, stoppedAt(rules, facility.id) - 1))
      const after = damaged(rules, facility.id, damageOnCapture(rules, before))
      const status = t(`status.${statusOf(rules, after)}`)
      return { before: before.damage, after: after.damage, status }
    }
    case 'loot':
      return (
        rules.capture && {
          rich: rules.capture.lootLimit + 7,
          poor: Math.ceil(rules.capture.lootLimit * 0.6),
        }
      )
    default:
      return undefined
  }
}

function aboutScoring(card: RuleId, rules: Ruleset): Figures | undefined {
  const scores = (cost: number): Figures => ({ cost, half: pointsFor(cost, 'half') })
  switch (card) {
    case 'unit-points':
    case 'fleeing':
    case 'deployment': {
      if (!rules.blocks)
        return { ...SQUAD, ...scores(SQUAD.cost), lost: halfThreshold(SQUAD.models) }
      const cost = itemCost(rules, { unit: 'armor', lot: 'block' })
      const blocks = Math.floor((rules.unitPoints?.pointLimit ?? 0) / Math.max(1, cost))
      return { ...scores(cost), blocks }
    }
    case 'army-lists':
      return { cost: SQUAD.cost, transport: VEHICLE }
    case 'squadrons':
      return { each: VEHICLE, ...scores(3 * VEHICLE) }
    case 'abandoning':
      return { each: VEHICLE, ...scores(2 * VEHICLE) }
    case 'combined-units':
      return { one: 65, other: 70, ...scores(65 + 70) }
    case 'combat-squads':
      return { whole: SQUAD.cost, ...scores(SQUAD.cost / 2) }
    case 'bonuses':
      return { scored: 60, bonus: 15, total: 60 + 15 }
    case 'point-limit':
      return { short: Math.floor((rules.unitPoints?.pointLimit ?? 0) * 0.97) }
    default:
      return undefined
  }
}

function aboutPlay(card: RuleId, rules: Ruleset, setup: Setup): Figures | undefined {
  const steps = Math.min(3, rules.blocks?.fullSteps ?? 1)
  switch (card) {
    case 'income': {
      const held = setup.places.filter(({ owner }) => owner === setup.players[0]?.id)
      return { worth: sum(held, ({ value }) => value) }
    }
    case 'hexside': {
      const limits = rules.blocks?.stacking.terrain
      const terrain = LAND.find((each) => limits?.[each].hexside) ?? 'forest'
      return { ...limits?.[terrain], terrain: t(`terrain.${terrain}`) }
    }
    case 'convoys':
      return { due: 30, loss: 4, left: 30 - 4 }
    case 'resources':
      return { steps, value: 2, gain: deliveryValue(steps, { value: 2 }) }
    case 'spending-cap': {
      const dearest = dearestUnit(rules)
      const cost = Math.max(1, dearest?.cost ?? 1)
      const most = Math.floor((rules.production?.spendingCap ?? 0) / cost)
      return { unit: dearest && unitText(dearest.id), cost, most, spent: most * cost }
    }
    case 'flying': {
      const range = unitType(rules, 'fighter')?.stats?.move ?? 1
      return { range, out: range - 1, back: 1 }
    }
    case 'scrambling':
      return { total: 2 * SCRAMBLE_PLANES }
    case 'battles':
    case 'support': {
      const attack = (unit: string): unknown => unitType(rules, unit)?.stats?.attack
      return { artillery: attack('artillery'), infantry: attack('infantry') }
    }
    case 'block-dice': {
      const [dice, rating] = [[2, 5, 1].slice(0, steps), 2]
      const hits = dice.filter((die) => die <= rating).length
      return { steps, rating, dice: listText(dice.map(String)), hits }
    }
    case 'ending':
      return { worth: 10, lost: 2, total: 10 + 10 + (10 - 2) }
    default:
      return undefined
  }
}

/** The numbers of a card's worked example. */
export function exampleFigures(card: RuleId, rules: Ruleset, setup: Setup): Figures {
  return {
    ...aboutPlay(card, rules, setup),
    ...aboutScoring(card, rules),
    ...(rules.buildings && aboutBuildings(card, rules.buildings)),
  }
}
