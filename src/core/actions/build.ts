import * as v from 'valibot'
import { payment, spendingObjections } from '../economy/treasury'
import { buildingType, type BuildingType } from '../model/buildings'
import { malformed, objection, voided, type Decision, type Objection } from '../model/decision'
import { findById } from '../model/lists'
import { isSamePower } from '../model/powers'
import type { Place, Player, State } from '../model/state'
import { IdSchema, type Id } from '../model/values'
import type { BuildingKind } from '../model/vocabulary'
import { industryIn, siteFaults, standingAs } from '../places/buildings'
import { holdingObjections, payerIn } from '../places/ownership'
import { levyOf } from '../production/levy'

export const BuildSchema = v.object({
  kind: v.literal('build'),
  actor: IdSchema,
  place: IdSchema,
  building: IdSchema,
})

/** Makes the place's industry into the next size. */
export const UpgradeSchema = v.object({
  kind: v.literal('upgrade'),
  actor: IdSchema,
  place: IdSchema,
})

const rule = 'building'

type Construction = v.InferOutput<typeof BuildSchema | typeof UpgradeSchema>

/** What gives the place such a building: an upgrade where the next size down stands, or else a new one. */
export function actionToBuild(
  { rules }: State,
  actor: Id,
  place: Place,
  building: BuildingKind,
): Construction {
  const old = industryIn(rules.buildings, place)
  return old && buildingType(rules.buildings, old.kind).upgrade?.into === building
    ? { kind: 'upgrade', actor, place: place.id }
    : { kind: 'build', actor, place: place.id, building }
}

function objectionsTo(
  state: State,
  payer: Player,
  place: Place,
  type: BuildingType,
  cost: number,
): Objection[] {
  const target = { place: place.id, building: type.id }
  const isAbroad = type.needs?.homeland && !isSamePower(state, place.originalOwner, payer.id)
  return [
    ...(levyOf(state, payer) ? [objection('barred', 'levy', target)] : []),
    ...holdingObjections(place, payer),
    ...siteFaults(type, place).map((fault) =>
      objection(
        fault,
        rule,
        fault === 'no-income' ? { ...target, needed: type.needs?.income } : target,
      ),
    ),
    ...(isAbroad ? [objection('not-original', rule, target)] : []),
    ...spendingObjections(state, payer, cost),
  ]
}

export function build(state: State, action: v.InferOutput<typeof BuildSchema>): Decision {
  const rules = state.rules.buildings
  const player = findById(state.players, action.actor)
  const place = findById(state.places, action.place)
  const type = buildingType(rules, action.building)
  if (!player || !place || type.cost === undefined) return malformed()
  const payer = payerIn(state, place, player)
  const rival = standingAs(rules, place, type.id)
  if (rival)
    return voided(
      'exists',
      rule,
      { place: place.id, building: rival.kind },
      holdingObjections(place, payer),
    )

  return {
    objections: objectionsTo(state, payer, place, type, type.cost),
    effects: [
      { kind: 'built', rule, place: place.id, building: type.id, when: 'now' },
      payment(payer, type.cost, 'building', rule),
    ],
  }
}

export function upgrade(state: State, action: v.InferOutput<typeof UpgradeSchema>): Decision {
  const rules = state.rules.buildings
  const player = findById(state.players, action.actor)
  const place = findById(state.places, action.place)
  if (!player || !place) return malformed()
  const payer = payerIn(state, place, player)
  const old = industryIn(rules, place)
  const step = old && buildingType(rules, old.kind).upgrade
  if (!step || old.builtIn >= payer.latestTurn.began)
    return voided('no-target', rule, { place: place.id }, holdingObjections(place, payer))

  const target = { place: place.id, building: old.kind }
  return {
    objections: [
      ...objectionsTo(state, payer, place, buildingType(rules, step.into), step.cost).filter(
        ({ code }) => code !== 'island' || !step.alsoIn.includes(place.id),
      ),
      ...(old.damage > 0 ? [objection('damaged', rule, target)] : []),
    ],
    effects: [
      { kind: 'building-changed', rule, ...target, into: step.into, when: 'now' },
      payment(payer, step.cost, 'building', rule),
    ],
  }
}
