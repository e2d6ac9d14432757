import { findById } from '@/core/model/lists'
import { isSamePower } from '@/core/model/powers'
import { placeWordOf, type Ruleset } from '@/core/model/ruleset'
import type { PlaceFacts, PlaceSetup } from '@/core/model/setup'
import type { Place, Player, State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { isVictoryCity, neutralityOf, ownerAfterCapture, welcomes } from '@/core/places/ownership'
import { governedFrom } from '@/core/powers/capitals'
import { t, textIn } from '../i18n'
import { moneyText } from './amounts'
import { dotted, type Names } from './names'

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
  return t(`places.search-${placeWordOf(rules)}`)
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
  const kind =
    dotted(
      governedFrom(rules, place.id) && t('place.capital'),
      isVictoryCity(rules, place) && t('place.victoryCity'),
    ) || undefined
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
  if (!isSamePower(state, ownerAfterCapture(state, place, captor), captor.id)) return 'liberate'
  return isSamePower(state, place.originalOwner, captor.id) ? 'retake' : 'capture'
}
