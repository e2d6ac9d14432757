import { incomeOf } from '@/core/economy/income'
import { lapsing } from '@/core/economy/treasury'
import { placeWordOf } from '@/core/model/ruleset'
import type { Player, State } from '@/core/model/state'
import { hasLostCapital, maySpend } from '@/core/powers/capitals'
import { spentOnUnits } from '@/core/production/order'
import { numberText, t } from '@/text/i18n'

/** Where the income comes from, or why there is none. */
export function incomeNote(state: State, player: Player): string {
  const { adjustment, fromObjectives, fromPlaces, places } = incomeOf(state, player)
  if (hasLostCapital(state, player)) return t('table.capitalLost')
  if (adjustment) return t('table.incomeAdjusted')
  if (state.rules.treasury?.income === 'resources-only') return t('table.resourcesOnly')
  if (fromObjectives) return t('table.withObjectives', { fromPlaces, fromObjectives })
  const key = placeWordOf(state.rules) === 'city' ? 'table.fromCities' : 'table.fromTerritories'
  return t(key, { count: places.length })
}

/** What matters most about the cash, first what could be lost. */
export function cashNote(state: State, player: Player): string {
  const { treasury, latestTurn } = player
  const [lapses, spent] = [lapsing(state.rules, player), spentOnUnits(player)]
  if (lapses > 0) return t('table.lapsing', { amount: numberText(lapses) })
  if (treasury > 0 && !maySpend(state, player)) return t('table.frozen')
  if (latestTurn.loot > 0 && treasury > 0)
    return latestTurn.loot >= treasury
      ? t('table.allLoot')
      : t('table.loot', { amount: numberText(latestTurn.loot) })
  if (spent > 0 && latestTurn.collected === 0) return t('table.afterBuying')
  return treasury > 0 ? t('table.toSpend') : ''
}
