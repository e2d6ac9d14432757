import { groupBy } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Produced } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { itemSize, type OrderItem } from '@/core/production/order'
import { t, textIn } from '../i18n'

type Listed = Pick<Produced, 'unit' | 'size' | 'place'>

export function unitText(unit: Id): string {
  return textIn('units.*', unit)
}

/** For under a symbol, where the full name has no room. */
export function shortUnitText(unit: Id): string {
  return textIn('shortUnits.*', unit)
}

/** A control's name must hold the words on it, so that it can be asked for by voice. */
export function withShortName(label: string, unit: Id): string {
  const short = shortUnitText(unit)
  return short === unitText(unit) ? label : `${label}, ${short}`
}

/** "4 tanks". Blocks have no such text, as they are counted in steps. */
export function countedText(unit: Id, count: number): string {
  return textIn('countedUnits.*', unit, { count })
}

/** What fills one slot. */
export function piecesOf(rules: Ruleset): 'steps' | 'units' {
  return rules.blocks ? 'steps' : 'units'
}

/** Items of one type and size in one place, gathered. */
export function alike<Item extends Listed>(items: readonly Item[]): [Item, ...Item[]][] {
  return groupBy(items, ({ unit, size, place }) => `${unit} ${size} ${place}`)
}

export function lotsText(rules: Ruleset, group: readonly [Listed, ...Listed[]]): string {
  const { unit, size } = group[0]
  if (!rules.blocks) return countedText(unit, group.length)
  return t(`buy.of-${size > 1 ? 'blocks' : 'steps'}`, {
    unit: unitText(unit),
    count: group.length,
  })
}

/** "2 tanks, 3 infantry" */
export function itemsText(rules: Ruleset, items: readonly Listed[]): string {
  return alike(items)
    .map((group) => lotsText(rules, group))
    .join(', ')
}

export function orderText(rules: Ruleset, order: readonly OrderItem[]): string {
  return itemsText(
    rules,
    order.map((item) => ({ unit: item.unit, size: itemSize(rules, item), place: null })),
  )
}
