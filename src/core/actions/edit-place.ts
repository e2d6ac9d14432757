import * as v from 'valibot'
import { withAnswersBelied } from '../economy/questions'
import { buildingKinds } from '../model/buildings'
import { accepted, malformed, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import { sameData } from '../model/plain-data'
import { PlaceSetupSchema, type PlaceFacts, type PlaceSetup } from '../model/setup'
import { buildingIn, type Place, type State } from '../model/state'
import { IdSchema, NoteSchema } from '../model/values'
import type { BuildingKind } from '../model/vocabulary'
import { excludes, industryIn, resizing } from '../places/buildings'

export const AddPlaceSchema = v.object({ kind: v.literal('add-place'), place: PlaceSetupSchema })

const PlaceChangesSchema = v.partial(v.omit(PlaceSetupSchema, ['id', 'damage', 'geography']))
export type PlaceChanges = v.InferOutput<typeof PlaceChangesSchema>

/** Puts the books right: nothing is paid, looted or damaged. */
export const EditPlaceSchema = v.object({
  kind: v.literal('edit-place'),
  place: IdSchema,
  changes: PlaceChangesSchema,
  note: NoteSchema,
})

const rule = 'by-hand'

export function addPlace(state: State, { place }: v.InferOutput<typeof AddPlaceSchema>): Decision {
  const room = !findById(state.places, place.id) && state.places.length < LIMITS.places
  return room && isPossible(state, place)
    ? accepted([{ kind: 'place-added', rule, place }])
    : malformed()
}

export function editPlace(state: State, action: v.InferOutput<typeof EditPlaceSchema>): Decision {
  const place = findById(state.places, action.place)
  const { changes } = action
  if (!place || !isPossible(state, changes)) return malformed()

  const effects: Effect[] = []
  const facts = factsOf(place, changes)
  if (!sameData(facts, factsOf(place))) {
    effects.push({ kind: 'place-described', rule, place: place.id, facts })
  }
  if (changes.owner !== undefined && changes.owner !== place.owner) {
    effects.push({ kind: 'owner', rule, place: place.id, to: changes.owner, when: 'before-play' })
  }
  if (changes.buildings) effects.push(...buildingChanges(state, place, changes.buildings))
  return accepted(withAnswersBelied(state, effects))
}

/** The place as a set-up would list it. */
export function setupOf(place: Place): PlaceSetup {
  const buildings = place.buildings.map((building) => building.kind)
  const { id, owner, geography } = place
  return { id, ...factsOf(place), owner, buildings, ...(geography && { geography }) }
}

function factsOf(place: Place, changes: PlaceChanges = {}): PlaceFacts {
  const {
    name = place.name,
    kind = place.kind,
    value = place.value,
    coast = place.coast,
    objective = place.objective,
    originalOwner = place.originalOwner,
  } = changes
  return { name, kind, value, coast, objective, originalOwner }
}

function isPossible(state: State, { owner, originalOwner, buildings = [] }: PlaceChanges): boolean {
  const knownOwners = [owner, originalOwner].every((id) => !id || findById(state.players, id))
  const rules = state.rules.buildings
  const canStand = (kind: BuildingKind): boolean =>
    buildingKinds(rules).includes(kind) &&
    buildings.every((other) => other === kind || !excludes(rules, kind, other))
  return knownOwners && buildings.every(canStand)
}

/** Industry that only changes its size keeps its damage. */
function buildingChanges(
  { rules }: State,
  place: Place,
  wanted: readonly BuildingKind[],
): Effect[] {
  const { buildings } = rules
  const old = industryIn(buildings, place)
  const into =
    old && wanted.find((kind) => kind !== old.kind && excludes(buildings, kind, old.kind))
  const others = buildingKinds(buildings)
    .filter((kind) => wanted.includes(kind) !== (buildingIn(place, kind) !== undefined))
    .filter((kind) => !into || !excludes(buildings, kind, into))
    .map((building): Effect =>
      wanted.includes(building)
        ? { kind: 'built', rule, place: place.id, building, when: 'before-play' }
        : { kind: 'building-removed', rule, place: place.id, building },
    )
  return buildings && old && into
    ? [...resizing(buildings, place.id, old, into, rule), ...others]
    : others
}
