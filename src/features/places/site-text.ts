import { findById } from '@/core/model/lists'
import type { Player, State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { mayWorkIn } from '@/core/places/ownership'
import { t } from '@/text/i18n'
import { dotted, namesIn } from '@/text/sentences/names'
import { placeAndCityText } from '@/text/sentences/places'

/** A place's name, with a warning where work in it has to wait for the next turn. */
export function siteText(state: State, id: Id, player: Player): string {
  const place = findById(state.places, id)
  return dotted(
    place && placeAndCityText(place, namesIn(state)),
    place && !mayWorkIn(state, place, player) && t('build.justTaken'),
  )
}
