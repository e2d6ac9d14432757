import { isSwallowing, type Revision } from '@/core/ledger/correction'
import { courseUpTo, type Undoable } from '@/core/ledger/ledger'
import { visibleTo } from '@/core/ledger/visibility'
import { findById, sameData } from '@/core/model/lists'
import { buildingIn, type Building, type State } from '@/core/model/state'
import { BUILDING_KINDS } from '@/core/model/vocabulary'
import { standingOf } from '@/core/readings/standing'
import { t } from '../i18n'
import { changeText, numberText } from './amounts'
import { consequencesOf, type Consequence } from './consequences'
import { headline } from './headline'
import { knockOn } from './knock-on'
import { dotted, namesIn } from './names'
import { numberLabel } from './numbers'
import { objectionText } from './objections'
import { standingText } from './standing'

/** An action or a correction, in one line. */
export function undoableText({ entry, before, after }: Undoable, now: State): string {
  if (entry.kind === 'act') return after ? headline(after.top, now) : ''
  const stands = courseUpTo(after, entry.subject)
  const played = (stands ?? courseUpTo(before, entry.subject))?.top
  const kind = entry.insert ? 'insert' : stands ? 'edit' : 'strike'
  return t(`correction.done-${kind}`, { what: played ? headline(played, now) : '' })
}

export interface RevisionWords {
  title: string
  details: string[]
  warnings: string[]
}

/** A purchase stays as secret here as in the log. */
export function revisionWords(revision: Revision, today: State): RevisionWords {
  const { was, now, objections, table } = revision
  const played = now ?? was
  if (!played) return { title: '', details: [], warnings: [] }
  const { action, secretOf } = visibleTo(played.step, null, today)
  const told = objections.filter(({ code }) => code !== 'no-change')
  const warnings = secretOf
    ? told
        .slice(0, 1)
        .map(({ code }) =>
          t(code === 'funds' ? 'correction.secretFunds' : 'correction.secretObjection'),
        )
    : told.map((each) => objectionText(each, table, 'actor' in action ? action.actor : undefined))
  const swallows = was && isSwallowing(revision) ? [t('correction.swallows')] : []
  const title = headline(played, today)
  if (!now) return { title, details: [t('correction.dropped'), ...swallows], warnings }

  const lines = (each: typeof played): string[] =>
    consequencesOf(visibleTo(each.step, null, today).effects, each.before, each.after).map(
      (line) => line.title,
    )
  const [old, fresh] = [was ? lines(was) : [], lines(now)]
  const gone = old.filter((line) => !fresh.includes(line))
  const details = [
    dotted(...fresh.filter((line) => !old.includes(line))),
    gone.length > 0 ? t('correction.was', { what: dotted(...gone) }) : '',
    ...swallows,
  ]
  return { title, details: details.filter(Boolean), warnings }
}

function damageText(building: Building | undefined): string {
  if (!building) return t('house.none')
  return building.destroyed ? t('status.destroyed') : numberText(building.damage)
}

/** How the table would differ today. */
export function netChanges(before: State, after: State): Consequence[] {
  const names = namesIn(after)
  const rule = 'corrections'
  const line = (
    topic: Consequence['topic'],
    title: string,
    from: string,
    to: string,
  ): Consequence[] =>
    from === to ? [] : [{ topic, title, detail: t('common.change', { from, to }), rule }]

  const money = after.players.flatMap(({ id, treasury }): Consequence[] => {
    const had = findById(before.players, id)?.treasury ?? 0
    const title = numberLabel({ number: 'treasury', player: id }, after)
    return had === treasury
      ? []
      : [{ topic: 'money', title, detail: changeText(had, treasury), rule }]
  })
  const places = after.places.flatMap((place) => {
    const old = findById(before.places, place.id)
    if (!old || sameData(old, place)) return []
    return [
      ...line('place', names.place(place.id), names.player(old.owner), names.player(place.owner)),
      ...BUILDING_KINDS.flatMap((building) =>
        line(
          building,
          numberLabel({ number: 'damage', place: place.id, building }, after),
          damageText(buildingIn(old, building)),
          damageText(buildingIn(place, building)),
        ),
      ),
    ]
  })
  const [was = '', is = ''] = [before, after].map((state) => standingText(standingOf(state)))
  return [
    ...line('victory', t('correction.standing'), was, is),
    ...money,
    ...places,
    ...knockOn(before, after, null),
  ]
}
