import { isSwallowing, type Revision } from '@/core/ledger/correction'
import type { Played } from '@/core/ledger/course'
import { visibleTo } from '@/core/ledger/visibility'
import type { State } from '@/core/model/state'
import { t } from '../i18n'
import type { Consequence } from './consequence-types'
import { consequencesOf } from './consequences'
import { headline } from './headline'
import { dotted } from './names'
import { objectionText } from './objections'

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
    ({ code, waivable }) =>
      code !== 'no-change' &&
      code !== 'malformed' &&
      (now || (!waivable && code !== 'out-of-turn')),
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
    ...(now && objections.some(({ waivable }) => !waivable) ? [t('correction.trimmed')] : []),
    ...(was && isSwallowing(revision) ? [t('correction.swallows')] : []),
  ]
  return { title, details, warnings: [...new Set(warnings)] }
}

function differences(was: Played | undefined, now: Played, today: State): string[] {
  if (!was) return []
  const oldTitle = headline(was, today)
  const isExcused = was.step.waived.some((code) => !now.step.waived.includes(code))
  const isRetitled = oldTitle !== headline(now, today)
  // Two headlines already tell a difference in money.
  const changes = changedConsequences({ was, now }, today, isRetitled ? 'money' : undefined)
  return [
    ...(isRetitled ? [t('correction.was', { what: oldTitle })] : []),
    ...changes,
    ...(isExcused ? [t('correction.excused')] : []),
  ]
}

/** What the step does that it did not, and what it no longer does. */
export function changedConsequences(
  { was, now }: Pick<Revision, 'was' | 'now'>,
  today: State,
  leftOut?: Consequence['topic'],
): string[] {
  const linesOf = ({ step, before, after }: Played): string[] =>
    consequencesOf(visibleTo(step, null, today).effects, before, after)
      .filter(({ topic }) => topic !== leftOut)
      .map(({ title, inBrief }) => inBrief ?? title)
  const [old = [], fresh = []] = [was, now].map((played) => played && linesOf(played))
  const gained = fresh.filter((line) => !old.includes(line))
  const gone = old.filter((line) => !fresh.includes(line))
  return [
    gained.length > 0 && t('correction.now', { what: dotted(...gained) }),
    gone.length > 0 && t('correction.noLonger', { what: dotted(...gone) }),
  ].filter((line) => line !== false)
}
