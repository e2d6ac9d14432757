import { isSwallowing, type Revision } from '@/core/ledger/correction'
import { courseUpTo, type Played, type Undoable } from '@/core/ledger/ledger'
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
  // Of a step that is dropped, only why.
  const told = objections.filter(
    ({ code, waivable }) => code !== 'no-change' && (now || (!waivable && code !== 'out-of-turn')),
  )
  const warnings = told.map((each) =>
    !secretOf || each.code === 'out-of-turn'
      ? objectionText(each, table, 'actor' in action ? action.actor : undefined)
      : t(each.code === 'funds' ? 'correction.secretFunds' : 'correction.secretObjection'),
  )
  const title = headline(played, today)
  const details = [
    ...(now
      ? differences(was, now, today)
      : [t(action.kind === 'end-turn' ? 'correction.droppedTurn' : 'correction.dropped')]),
    ...(was && isSwallowing(revision) ? [t('correction.swallows')] : []),
  ]
  return { title, details, warnings: [...new Set(warnings)] }
}

function differences(was: Played | undefined, now: Played, today: State): string[] {
  if (!was) return []
  const oldTitle = headline(was, today)
  if (oldTitle !== headline(now, today)) return [t('correction.was', { what: oldTitle })]
  const [old = [], fresh = []] = [was, now].map(({ step, before, after }) =>
    consequencesOf(visibleTo(step, null, today).effects, before, after).map((line) => line.title),
  )
  const gained = fresh.filter((line) => !old.includes(line))
  const gone = old.filter((line) => !fresh.includes(line))
  const isExcused = was.step.waived.some((code) => !now.step.waived.includes(code))
  return [
    gained.length > 0 && t('correction.now', { what: dotted(...gained) }),
    gone.length > 0 && t('correction.noLonger', { what: dotted(...gone) }),
    isExcused && t('correction.excused'),
  ].filter((line) => line !== false)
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
