import { objection, type Objection } from '../model/decision'
import type { Effect, EffectOf } from '../model/effect'
import type { BuildingRules } from '../model/ruleset'
import type { Player } from '../model/state'
import type { RuleId } from '../model/vocabulary'

type Reason = EffectOf<'money'>['reason']

/** Purchases come before combat, so this turn's loot has to wait. */
export function spendable(player: Player): number {
  return player.treasury - player.latestTurn.loot
}

export function fundsObjections(player: Player, cost: number): Objection[] {
  const available = spendable(player)
  if (cost === 0 || cost <= available) return []
  const rule = cost <= player.treasury ? 'loot' : 'costs'
  return [objection('funds', rule, { needed: cost, available })]
}

export function payment(player: Player, amount: number, reason: Reason, rule: RuleId): Effect {
  return { kind: 'money', rule, from: player.id, to: null, amount, reason }
}

export function receipt(player: Player, amount: number, reason: Reason, rule: RuleId): Effect {
  return { kind: 'money', rule, from: null, to: player.id, amount, reason }
}

/** A captor takes up to the loot limit, and never more than the former owner has. */
export function looting(rules: BuildingRules['capture'], captor: Player, loser: Player): Effect {
  const amount = Math.min(rules.lootLimit, Math.max(0, loser.treasury))
  return { kind: 'money', rule: 'loot', from: loser.id, to: captor.id, amount, reason: 'loot' }
}
