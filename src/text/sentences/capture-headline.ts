import type { Played } from '@/core/ledger/course'
import { findById, groupBy } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import { listText, t } from '../i18n'
import { dotted, namesIn } from './names'
import { captureVerb, placeInSentence } from './places'

/** "Germany captured France (Paris) and Normandy · Germany entered Finland" */
export function captureHeadline(
  actor: Id,
  taken: readonly Id[],
  { before, after }: Played,
): string {
  const names = namesIn(after)
  const captor = findById(before.players, actor)
  const verbOf = (id: Id): ReturnType<typeof captureVerb> => {
    const place = findById(before.places, id)
    return place && captor ? captureVerb(before, place, captor) : 'capture'
  }
  return dotted(
    ...groupBy(taken, verbOf).map((alike) =>
      t(`headline.${verbOf(alike[0])}`, {
        player: names.power(actor),
        place: listText(alike.map((id) => placeInSentence(after, id, names))),
      }),
    ),
  )
}
