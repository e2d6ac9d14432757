import * as v from 'valibot'
import { withAnswersBelied } from '../economy/questions'
import { applyAll } from '../model/apply'
import type { BuildingRules } from '../model/buildings'
import { malformed, objection, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import type { Place, Player, State } from '../model/state'
import { DiceSchema, IdSchema, objectWithKeys, whole } from '../model/values'
import { BOMBER_KINDS } from '../model/vocabulary'
import { bombDamage, bombDiceCount, bombersAgainst, survivingBombers } from '../places/bombing'
import { damageEffects, standingAs } from '../places/buildings'
import { defenderOf, isFriendly } from '../places/ownership'
import { rulesFor } from '../powers/technologies'
import { confinementObjections } from '../production/levy'
import { combatEffects } from '../production/order'
import { mobilisationEffects } from '../queries/mobilisation'
import { warEffects } from '../wars/wars'

const building = IdSchema

/** The attack on one building: its damage as rolled on the table, or the app's own dice. */
export const StrikeSchema = v.variant('kind', [
  v.object({ kind: v.literal('entered'), building, damage: whole(0, LIMITS.count) }),
  v.object({
    kind: v.literal('rolled'),
    building,
    bombers: objectWithKeys(BOMBER_KINDS, whole(0, LIMITS.count)),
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
    bombDice.length === bombDiceCount(bombing, survivors)
  return complete ? bombDamage(bombing, survivors, bombDice) : undefined
}

/** The war comes first, so the bombs fall on what the defender's industry has become by it. */
export function raidedPlace(
  state: State,
  player: Player,
  place: Place,
): { bombed: Place; upgrades: Effect[] } {
  const atWar = applyAll(state, warEffects(state, player, defenderOf(place), true))
  const upgrades = mobilisationEffects(state.wars, atWar)
  return { bombed: findById(applyAll(state, upgrades).places, place.id) ?? place, upgrades }
}

export function raid(state: State, action: v.InferOutput<typeof RaidSchema>): Decision {
  const player = findById(state.players, action.actor)
  const place = findById(state.places, action.place)
  const rules = rulesFor(state, place?.owner ?? null, action.actor).buildings
  const targets = new Set(action.strikes.map((strike) => strike.building))
  if (!rules || !player || !place || targets.size < action.strikes.length) return malformed()
  if (targets.size === 0) return voided('no-change', 'bombing')

  const objections = [
    ...(isFriendly(state, place, player)
      ? [objection('own-side', 'bombing', { place: place.id })]
      : []),
    ...confinementObjections(state, player),
  ]
  const { bombed, upgrades } = raidedPlace(state, player, place)
  const effects: Effect[] = [...upgrades]
  for (const strike of action.strikes) {
    const standing = standingAs(rules, bombed, strike.building)
    const target = { place: place.id, building: standing?.kind ?? strike.building }
    const damage = strikeDamage(rules, strike)
    if (damage === undefined) return malformed()
    if (!standing) return voided('no-target', 'bombing', target, objections)
    if (
      strike.kind === 'rolled' &&
      strike.bombers.tactical > 0 &&
      !bombersAgainst(rules, standing.kind).includes('tactical')
    )
      objections.push(objection('barred', 'bombing', target))
    effects.push(...damageEffects(rules, target, standing.damage + damage, 'bombing'))
  }
  effects.push(
    ...warEffects(state, player, defenderOf(place), true),
    ...combatEffects(state, player),
  )
  return { objections, effects: withAnswersBelied(state, effects) }
}
