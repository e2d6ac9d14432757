import { objection, type Objection } from '../model/decision'
import type { Effect, EffectOf } from '../model/effect'
import type { Ruleset } from '../model/ruleset'
import type { Player, State } from '../model/state'
import type { Id } from '../model/values'
import type { RuleId } from '../model/vocabulary'
import { capitalObjections } from '../powers/capitals'

type Money = EffectOf<'money'>
type Reason = Money['reason']

/**
 * Purchases come first in a turn, so its loot and its income have to wait for the next. `paid` is
 * what went on an order that is being replaced.
 */
export function spendable({ treasury, latestTurn }: Player, paid = 0): number {
  return paid + treasury - Math.min(latestTurn.loot + latestTurn.collected, Math.max(0, treasury))
}

function fundsObjections(player: Player, cost: number, paid = 0): Objection[] {
  const available = spendable(player, paid)
  if (cost <= paid || cost <= available) return []
  const heldBack = player.latestTurn.collected > 0 ? 'income' : 'loot'
  return [
    objection('funds', cost <= paid + player.treasury ? heldBack : 'costs', {
      ...((player.partOf ?? player.powerName) && { player: player.id }),
      needed: cost,
      available,
    }),
  ]
}

/** What is lost as the turn ends. What came in during it has had no Production phase yet, and stays. */
export function lapsing({ treasury: pool }: Ruleset, { treasury, latestTurn }: Player): number {
  return pool?.unspent === 'lost'
    ? Math.max(0, treasury - latestTurn.loot - latestTurn.fromResources)
    : 0
}

export function payment(player: Player, amount: number, reason: Reason, rule: RuleId): Money {
  return { kind: 'money', rule, from: player.id, to: null, amount, reason }
}

export function receipt(player: Player, amount: number, reason: Reason, rule: RuleId): Money {
  return { kind: 'money', rule, from: null, to: player.id, amount, reason }
}

/** What it takes for the player to spend that much, wherever it goes. */
export function spendingObjections(
  state: State,
  player: Player,
  cost: number,
  paid = 0,
): Objection[] {
  return [
    ...(cost > paid || paid === 0 ? capitalObjections(state, player) : []),
    ...fundsObjections(player, cost, paid),
  ]
}

/** A captor takes up to the limit, and never more than the loser has. */
export function looting(limit: number, to: Id, loser: Player, rule: RuleId = 'loot'): Effect {
  const amount = Math.min(limit, Math.max(0, loser.treasury))
  return { kind: 'money', rule, from: loser.id, to, amount, reason: 'loot' }
}
