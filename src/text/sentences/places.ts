import { findById } from '@/core/model/lists'
import type { BuildingRules, Ruleset } from '@/core/model/ruleset'
import type { PlaceFacts, PlaceSetup } from '@/core/model/setup'
import type { Building, Place, Player, State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { BuildingKind, FacilityKind } from '@/core/model/vocabulary'
import {
  repairToWork,
  slotsOf,
  statusOf,
  stoppedAt,
  type BuildingStatus,
} from '@/core/places/buildings'
import { isVictoryCity, neutralityOf, ownerAfterCapture, welcomes } from '@/core/places/ownership'
import { hasText, t, textIn } from '../i18n'
import { moneyText } from './amounts'
import { dotted, type Names } from './names'
import { piecesOf } from './units'

export interface StatusWords {
  kind: BuildingStatus | 'reduced'
  text: string
}

export function buildingText(kind: BuildingKind): string {
  return t(`buildings.${kind}`)
}

/** The values for a sentence about a building, which may name it first or further on. */
export function buildingWords(kind: BuildingKind): { Building: string; building: string } {
  return { Building: buildingText(kind), building: t(`buildings.within.${kind}`) }
}

/** A printed board shows its own coasts, and all its places are of one kind. */
export function factsText(rules: Ruleset, place: PlaceFacts, kind?: string): string {
  if (rules.board) return dotted(kind, moneyText(rules, place.value))
  const value = place.value > 0 && moneyText(rules, place.value)
  return dotted(
    kind ?? t(`place.${place.kind}`),
    value,
    !!place.objective && t('place.objective', { count: place.objective }),
    place.coast && t('place.coast'),
  )
}

export function neutralityText(place: Place | PlaceSetup): string | undefined {
  const neutrality = neutralityOf(place)
  if (neutrality?.kind !== 'friendly') return neutrality && t(`neutrality.${neutrality.kind}`)
  return neutrality.protector ? t('neutrality.ward') : textIn('neutrality.*', neutrality.side)
}

export function searchText(rules: Ruleset): string {
  return t(rules.board ? 'places.search-territory' : 'places.search-city')
}

/** "India, Calcutta" */
export function placeAndCityText({ name, geography }: Place | PlaceSetup, names: Names): string {
  return geography?.city ? `${names.of(name)}, ${geography.city}` : names.of(name)
}

/** "India (Calcutta)", where a comma would read as the next place of a list. */
export function placeInSentence(state: State, id: Id, names: Names): string {
  const city = findById(state.places, id)?.geography?.city
  return city ? `${names.place(id)} (${city})` : names.place(id)
}

/** What there is to say beside its name and city. */
export function placeText(rules: Ruleset, place: Place | PlaceSetup): string {
  const kind = isVictoryCity(place) ? t('place.victoryCity') : undefined
  return dotted(factsText(rules, place, kind), neutralityText(place))
}

export function heldPlaceText(rules: Ruleset, place: Place, names: Names): string {
  const holder = t(place.owner ? 'place.heldBy' : 'place.unheld', {
    player: names.player(place.owner),
  })
  return dotted(
    placeText(rules, place),
    !neutralityOf(place) && holder,
    place.cutOff && t('place.cutOff'),
  )
}

export function captureVerb(
  state: State,
  place: Place,
  captor: Player,
): 'enter' | 'liberate' | 'retake' | 'capture' {
  if (welcomes(place, captor)) return 'enter'
  if (ownerAfterCapture(state, place, captor) !== captor.id) return 'liberate'
  return place.originalOwner === captor.id ? 'retake' : 'capture'
}

export function statusWords(rules: BuildingRules, building: Building): StatusWords {
  const kind = statusOf(rules, building)
  if (building.kind !== 'factory') return { kind, text: t(`status.${kind}`) }
  if (kind !== 'functional') return { kind, text: t('status.stopped') }
  const text = t('status.builds', { slots: slotsOf(rules, building), of: rules.factory.slots })
  return { kind: building.damage > 0 ? 'reduced' : kind, text }
}

export function facilityOutput(rules: Ruleset, kind: FacilityKind): string {
  const count = rules.buildings?.facilities[kind].slots
  return t(`buildings.${piecesOf(rules)}.${kind}`, { count })
}

/** What a base gives besides its slots, or does not while it is out of action. */
export function abilityText(rules: BuildingRules, building: Building): string | undefined {
  const key =
    `buildings.${statusOf(rules, building) === 'functional' ? 'gives' : 'withholds'}.${building.kind}` as const
  return hasText(key) ? t(key, { range: rules.rangeBonus }) : undefined
}

/** What would change the building's state next. */
export function outlookText(rules: Ruleset, building: Building): string {
  const { buildings } = rules
  const { kind } = building
  if (!buildings) return ''
  const repair = repairToWork(buildings, building)
  if (kind === 'factory') return repair > 0 ? t(`status.first-${piecesOf(rules)}`, { repair }) : ''
  if (building.destroyed) {
    return t('status.rebuild', { cost: moneyText(rules, buildings.facilities[kind].cost) })
  }
  if (repair > 0) return t('status.repairFacility', { repair })
  if (building.damage === 0) return facilityOutput(rules, kind)
  return t('status.untilDeactivated', { count: stoppedAt(buildings, kind) - building.damage })
}
