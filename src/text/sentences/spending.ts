import { spendable } from '@/core/economy/treasury'
import { economiesOf } from '@/core/model/powers'
import type { Player, State } from '@/core/model/state'
import { maySpend } from '@/core/powers/capitals'
import { numberText, t } from '../i18n'
import { moneyText } from './amounts'
import { dotted, namesIn } from './names'

/** "30 IPCs to spend", or what each of the power's economies has. */
export function toSpendText(state: State, player: Player): string {
  const economies = economiesOf(state, player)
  const amountOf = (economy: Player): number => (maySpend(state, economy) ? spendable(economy) : 0)
  if (economies.length === 1)
    return t('common.toSpend', { amount: moneyText(state.rules, amountOf(player)) })
  return dotted(
    ...economies.map(
      (economy) => `${namesIn(state).player(economy.id)}\u00a0${numberText(amountOf(economy))}`,
    ),
  )
}
