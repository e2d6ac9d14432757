import * as v from 'valibot'
import { withAnswersBelied } from '../economy/questions'
import { malformed, objection, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import type { BuildingRules } from '../model/ruleset'
import { standingIn, type State } from '../model/state'
import { DiceSchema, IdSchema, tableOf, whole } from '../model/values'
import { BOMBER_KINDS, BUILDING_KINDS } from '../model/vocabulary'
import { bombDamage, survivingBombers } from '../places/bombing'
import { damageEffects } from '../places/buildings'
import { defenderOf, isFriendly } from '../places/ownership'
import { combatEffects } from '../production/order'
import { warEffects } from '../wars/wars'

const building = v.picklist(BUILDING_KINDS)

/** The attack on one building: its damage as rolled on the table, or the app's own dice. */
export const StrikeSchema = v.variant('kind', [
  v.object({ kind: v.literal('entered'), building, damage: whole(0, LIMITS.count) }),
  v.object({
    kind: v.literal('rolled'),
    building,
    bombers: tableOf(BOMBER_KINDS, whole(0, LIMITS.count)),
    defenceDice: DiceSchema,
    bombDice: DiceSchema,
  }),
])
export type Strike = v.InferOutput<typeof StrikeSchema>

export const RaidSchema = v.object({
  kind: v.literal('raid'),
  actor: IdSchema,
  place: IdSchema,
  strikes: v.array(StrikeSchema),
})

/** Undefined where the dice do not match the bombers. */
export function strikeDamage({ bombing }: BuildingRules, strike: Strike): number | undefined {
  if (strike.kind === 'entered') return strike.damage
  const { bombers, defenceDice, bombDice } = strike
  const survivors = survivingBombers(bombing, bombers, defenceDice)
  const complete =
    defenceDice.length === bombers.tactical + bombers.strategic &&
    bombDice.length === survivors.length
  return complete ? bombDamage(bombing, survivors, bombDice) : undefined
}

export function raid(state: State, action: v.InferOutput<typeof RaidSchema>): Decision {
  const rules = state.rules.buildings
  const player = findById(state.players, action.actor)
  const place = findById(state.places, action.place)
  const targets = new Set(action.strikes.map((strike) => strike.building))
  if (!rules || !player || !place || targets.size < action.strikes.length) return malformed()
  if (targets.size === 0) return voided('no-change', 'bombing')

  const friendly = isFriendly(state, place, player)
  const objections = friendly ? [objection('own-side', 'bombing', { place: place.id })] : []
  const effects: Effect[] = []
  for (const strike of action.strikes) {
    const target = { place: place.id, building: strike.building }
    const standing = standingIn(place, strike.building)
    const damage = strikeDamage(rules, strike)
    if (damage === undefined) return malformed()
    if (!standing) return voided('no-target', 'bombing', target, objections)
    effects.push(...damageEffects(rules, target, standing.damage + damage, 'bombing'))
  }
  effects.push(
    ...warEffects(state, player, defenderOf(place), true),
    ...combatEffects(state, player),
  )
  return { objections, effects: withAnswersBelied(state, effects) }
}
