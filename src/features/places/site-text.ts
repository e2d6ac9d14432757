import { findById } from '@/core/model/lists'
import { economiesOf, isSamePower } from '@/core/model/powers'
import type { Place, Player, State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { mayWorkIn } from '@/core/places/ownership'
import { t } from '@/text/i18n'
import { dotted, namesIn } from '@/text/sentences/names'
import { placeAndCityText } from '@/text/sentences/places'

export function isJustTaken(state: State, place: Place, player: Player): boolean {
  return isSamePower(state, place.owner, player.id) && !mayWorkIn(state, place, player)
}

/** A place's name, with who pays there, and a warning where work in it has to wait for the next turn. */
export function siteText(state: State, id: Id, player: Player): string {
  const place = findById(state.places, id)
  return dotted(
    place && placeAndCityText(place, namesIn(state)),
    place && economiesOf(state, player).length > 1 && namesIn(state).player(place.owner),
    place && isJustTaken(state, place, player) && t('build.justTaken'),
  )
}
