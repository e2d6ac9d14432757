import * as v from 'valibot'
import { liberationRewards } from '../economy/objectives'
import { withAnswersBelied } from '../economy/questions'
import { looting } from '../economy/treasury'
import { buildingType } from '../model/buildings'
import { malformed, objection, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { findById } from '../model/lists'
import { isSamePower, powerOf } from '../model/powers'
import { sideOf, type Place, type Player, type State } from '../model/state'
import { IdSchema, type Id } from '../model/values'
import type { RuleId } from '../model/vocabulary'
import { captureDamage, industryIn } from '../places/buildings'
import {
  defenderOf,
  isFriendly,
  neutralityOf,
  ownerAfterCapture,
  welcomes,
} from '../places/ownership'
import { governedFrom } from '../powers/capitals'
import { isConfined, isOutOfRange } from '../production/levy'
import { combatEffects } from '../production/order'
import { warEffects } from '../wars/wars'

export const CaptureSchema = v.object({
  kind: v.literal('capture'),
  actor: IdSchema,
  place: IdSchema,
})

export function capture(state: State, action: v.InferOutput<typeof CaptureSchema>): Decision {
  const actor = findById(state.players, action.actor)
  const captor = actor && powerOf(state, actor)
  const place = findById(state.places, action.place)
  if (!captor || !place) return malformed()
  const about = { place: place.id }
  const to = ownerAfterCapture(state, place, captor)
  if (place.owner === to || isSamePower(state, place.owner, captor.id))
    return voided('own-side', 'capture', about)

  const neutrality = neutralityOf(place)
  const liberates = !isSamePower(state, to, captor.id)
  const rule = neutrality ? 'neutrals' : liberates ? 'liberation' : 'capture'
  return {
    objections: [
      ...(isFriendly(state, place, captor) ? [objection('own-side', 'capture', about)] : []),
      ...(neutrality?.kind === 'impassable' ? [objection('impassable', 'neutrals', about)] : []),
      ...(isOutOfRange(state, place, captor) ? [objection('barred', 'levy', about)] : []),
    ],
    effects: [
      ...withAnswersBelied(state, [
        ...(welcomes(place, captor) ? [] : storming(state, place, captor, to)),
        ...handOver(state, place, to, rule),
        ...returnsWith(state, place, to),
        ...(to === place.originalOwner ? liberationRewards(state, place.id) : []),
      ]),
      ...combatEffects(state, captor),
    ],
  }
}

function storming(state: State, place: Place, captor: Player, to: Id): Effect[] {
  const { buildings, treasury } = state.rules
  const isSpared =
    !isSamePower(state, to, captor.id) && buildings?.capture?.liberation === 'harmless'
  const harmed = isSpared ? undefined : buildings
  const loser = findById(state.players, place.owner)
  const isLooted = place.buildings.some(({ kind }) => buildingType(harmed, kind).isLooted)
  const kept = isRazed(state, place, to) ? withoutIndustry(state, place) : place
  return [
    ...(harmed?.capture && treasury && loser && isLooted
      ? [looting(harmed.capture.lootLimit, captor.id, loser)]
      : []),
    ...sacking(state, place, captor, to),
    ...(harmed ? captureDamage(harmed, kept) : []),
    ...warEffects(state, captor, defenderOf(place), true),
  ]
}

/** An enemy's capital gives up its whole treasury, to the economy that gets the place. */
function sacking(state: State, place: Place, captor: Player, to: Id): Effect[] {
  const loser = findById(state.players, governedFrom(state.rules, place.id))
  const falls = loser && loser.side !== captor.side && !isFriendly(state, place, captor)
  return falls ? [looting(Infinity, to, loser, 'capitals')] : []
}

/** A confined power keeps no industry in its homeland. */
function isRazed(state: State, place: Place, to: Id): boolean {
  const owner = findById(state.players, to)
  return !!owner && place.originalOwner === to && isConfined(state, owner)
}

function withoutIndustry({ rules }: State, place: Place): Place {
  const industry = industryIn(rules.buildings, place)
  return { ...place, buildings: place.buildings.filter((building) => building !== industry) }
}

function handOver(state: State, place: Place, to: Id, rule: RuleId): Effect[] {
  const razed = isRazed(state, place, to) && industryIn(state.rules.buildings, place)
  return [
    { kind: 'owner', rule, place: place.id, to, when: 'now' },
    ...(razed
      ? [{ kind: 'building-removed', rule: 'levy', place: place.id, building: razed.kind } as const]
      : []),
  ]
}

/** With its capital, an economy gets back all of its own places that its friends hold. */
function returnsWith(state: State, capital: Place, to: Id): Effect[] {
  if (governedFrom(state.rules, capital.id) !== to) return []
  return state.places
    .filter(
      ({ id, owner, originalOwner }) =>
        id !== capital.id &&
        originalOwner === to &&
        owner !== to &&
        sideOf(state, owner) === sideOf(state, to),
    )
    .flatMap((place) => handOver(state, place, to, 'capitals'))
}
