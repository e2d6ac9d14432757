import { victoryCityTarget } from '@/core/endings/endings'
import type { Victory } from '@/core/model/result'
import { sidesOf, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { victoryCitiesOf } from '@/core/places/ownership'
import { targetStandings } from '@/core/queries/win-targets'
import { optionalTextIn, t } from '../i18n'

/** A side's progress towards one target of victory cities or capitals. */
export interface CityTrack {
  id: Id
  side: Id
  /** What is counted, where the game has several targets. */
  label?: string
  held: number
  target?: number
}

export function targetText(id: Id): string {
  return optionalTextIn('targets.*', `${id}.title`) ?? id
}

/** None where no side has such a target. */
export function cityTracks(state: State): CityTrack[] {
  const named = targetStandings(state).map(({ target: { id, side }, held, needed }) => ({
    id,
    side,
    label: targetText(id),
    held: held.length,
    target: needed,
  }))
  if (!victoryCityTarget(state.rules)) return named
  return sidesOf(state).map((side) => ({
    id: side,
    side,
    held: victoryCitiesOf(state, side).length,
    target: victoryCityTarget(state.rules, side),
  }))
}

/** How a side has won, or would. */
export function wayWonText({ by, target }: Victory): string {
  return (target && optionalTextIn('targets.*', `${target}.reached`)) ?? t(`verdict.by-${by}`)
}
