import { objection, type Objection } from '../model/decision'
import type { Effect, EffectOf } from '../model/effect'
import type { BuildingRules, Ruleset } from '../model/ruleset'
import type { Player } from '../model/state'
import type { RuleId } from '../model/vocabulary'

type Money = EffectOf<'money'>
type Reason = Money['reason']

/**
 * Purchases come first in a turn, so its loot and its income have to wait for the next. `paid` is
 * what went on an order that is being replaced.
 */
export function spendable({ treasury, latestTurn }: Player, paid = 0): number {
  return paid + treasury - Math.min(latestTurn.loot + latestTurn.collected, Math.max(0, treasury))
}

export function fundsObjections(player: Player, cost: number, paid = 0): Objection[] {
  const available = spendable(player, paid)
  if (cost <= paid || cost <= available) return []
  const heldBack = player.latestTurn.collected > 0 ? 'income' : 'loot'
  return [
    objection('funds', cost <= paid + player.treasury ? heldBack : 'costs', {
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

/** A captor takes up to the loot limit, and never more than the former owner has. */
export function looting(rules: BuildingRules['capture'], captor: Player, loser: Player): Effect {
  const amount = Math.min(rules.lootLimit, Math.max(0, loser.treasury))
  return { kind: 'money', rule: 'loot', from: loser.id, to: captor.id, amount, reason: 'loot' }
}
