import { sum } from '@/core/model/lists'
import type { UnitType } from '@/core/model/ruleset'
import { BOMBER_KINDS, type RuleId } from '@/core/model/vocabulary'
import { ANTI_AIRCRAFT } from '@/core/odds/battle'
import { itemCost } from '@/core/production/order'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { unitText } from '@/text/sentences/units'
import { dieText } from '../cards/card-figures'
import { unitIdea } from '../search/game-words'
import {
  amountsIn,
  countOf,
  means,
  mentions,
  unitsIn,
  type Case,
  type Question,
  type Worked,
} from './question'

/** One answer for each unit that the question names: the first leads, and the others follow it. */
export function forEachUnit(
  work: (unit: UnitType, question: Question) => Worked | undefined,
): Case {
  return (question) => {
    const [first, ...others] = unitsIn(question).flatMap((unit) => work(unit, question) ?? [])
    return (
      first && { ...first, lines: [...others.map(({ answer }) => answer), ...(first.lines ?? [])] }
    )
  }
}

/** Of blocks, a count is of whole ones unless it says steps. */
function ordered(
  unit: UnitType,
  question: Question,
): { count: number; name: string; cost: number } | undefined {
  const { rules } = question.state
  // With several types, a bare count of steps or blocks could be of any of them.
  const isOnlyType = unitsIn(question).length === 1
  const steps = rules.blocks && countOf(question, 'step')
  if (steps && !isOnlyType) return undefined
  const count = steps ?? countOf(question, unitIdea(unit.id), ...(isOnlyType ? ['block'] : []))
  if (!count) return undefined
  const lot = rules.blocks && !steps ? 'block' : 'single'
  const name = rules.blocks ? t(`worked.${lot}Of`, { unit: unitText(unit.id) }) : unitText(unit.id)
  return { count, name, cost: count * itemCost(rules, { unit: unit.id, lot }) }
}

/** Nothing unless every type that the question names is counted. */
function orderIn(question: Question): { order: string; count: number; cost: number } | undefined {
  const units = unitsIn(question)
  const orders = units.flatMap((unit) => ordered(unit, question) ?? [])
  if (orders.length === 0 || orders.length < units.length) return undefined
  return {
    order: orders.map(({ count, name }) => `${count} × ${name}`).join(' + '),
    count: sum(orders, ({ count }) => count),
    cost: sum(orders, ({ cost }) => cost),
  }
}

function total(question: Question): Worked | undefined {
  const order = orderIn(question)
  if (!order || order.count < 2) return undefined
  return {
    answer: t('worked.orderCost', { ...order, cost: moneyText(question.state.rules, order.cost) }),
    lines: unitsIn(question).map((unit) => price(unit, question).answer),
  }
}

function price(unit: UnitType, question: Question): Worked {
  const { rules } = question.state
  const each = { name: unitText(unit.id), cost: moneyText(rules, unit.cost) }
  const block = moneyText(rules, itemCost(rules, { unit: unit.id, lot: 'block' }))
  const single = t(rules.blocks ? 'worked.stepCost' : 'worked.cost', each)
  const more = unit.stats
    ? t('worked.allValues', unit.stats)
    : t('worked.blockCost', { cost: block })
  return { answer: single, lines: [more] }
}

function values({ id, stats }: UnitType, question: Question): Worked | undefined {
  if (!stats || !mentions(question, 'attack', 'defend', 'firepower', 'hit', 'dice'))
    return undefined
  return { answer: t('worked.values', { name: unitText(id), ...stats }) }
}

function range({ id, stats, domain }: UnitType, question: Question): Worked | undefined {
  if (!stats || !mentions(question, 'move', 'range', 'fly', 'how-many')) return undefined
  const bonus = domain !== 'land' && question.state.rules.buildings?.rangeBonus
  return {
    answer: t('worked.move', { name: unitText(id), count: stats.move }),
    lines: [!!bonus && t('worked.fromBase', { move: stats.move + bonus })],
  }
}

function underCap(question: Question): Worked | undefined {
  const { rules } = question.state
  const cap = rules.production?.spendingCap
  const asked = orderIn(question)
  if (cap === undefined || !asked) return undefined
  const { order, cost } = asked
  return {
    answer: t(cost > cap ? 'worked.overCap' : 'worked.withinCap', {
      order,
      cost: moneyText(rules, cost),
    }),
  }
}

function bombs({ id }: UnitType, question: Question): Worked | undefined {
  const bombing = question.state.rules.buildings?.bombing
  const kind = BOMBER_KINDS.find((each) => id === `${each}-bomber`)
  if (!bombing || !kind || !mentions(question, 'damage', 'dice', 'bonus')) return undefined
  return { answer: t('worked.bombs', { name: unitText(id), dice: dieText(bombing.bonus[kind]) }) }
}

function antiAircraft(question: Question): Worked | undefined {
  const guns = countOf(question, 'unit.aaa')
  const counts = amountsIn(question).filter(({ after }) => means(after, 'plane', 'bomber'))
  const planes = sum(counts, ({ value }) => value)
  const isUncounted = unitsIn(question).some(({ id }) => !countOf(question, unitIdea(id)))
  if (!guns || planes < 2 || isUncounted) return undefined
  const count = Math.min(planes, guns * ANTI_AIRCRAFT.planesEach)
  return { answer: t('worked.antiAircraft', { planes, count }) }
}

export const UNIT_CASES: Partial<Record<RuleId, Case[]>> = {
  costs: [forEachUnit(values), total, forEachUnit(price)],
  battles: [forEachUnit(values)],
  movement: [forEachUnit(range)],
  bases: [forEachUnit(range)],
  'spending-cap': [underCap],
  bombing: [forEachUnit(bombs)],
  'anti-aircraft': [antiAircraft],
}
