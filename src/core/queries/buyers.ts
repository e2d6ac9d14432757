import { spendable } from '../economy/treasury'
import { economiesOf } from '../model/powers'
import type { Player, State } from '../model/state'
import { maySpend } from '../powers/capitals'
import { spentOnUnits } from '../production/order'

/** The economy whose order a power starts with: its first that has its capital. */
export function firstBuyer(state: State, power: Player): Player {
  return economiesOf(state, power).find((economy) => maySpend(state, economy)) ?? power
}

/** Another economy of the same power that has money to spend, and no order yet. */
export function nextBuyer(state: State, done: Player): Player | undefined {
  return economiesOf(state, done).find(
    (economy) =>
      economy.id !== done.id &&
      maySpend(state, economy) &&
      spendable(economy) > 0 &&
      spentOnUnits(economy) === 0,
  )
}
