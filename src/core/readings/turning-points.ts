import { endingOf } from '../endings/endings'
import type { Ledger, Played } from '../ledger/ledger'
import { fromTop } from '../ledger/stack'
import type { Effect } from '../model/effect'
import { sum } from '../model/lists'
import { sidesOf, type State } from '../model/state'
import type { Id } from '../model/values'
import { MEASURES, type Measure } from './measures'

/** How many of each kind a report tells, in the order in which they count. */
const MOST = { victory: 1, lead: 2, swing: 3 } as const
const MOVERS: Effect['kind'][] = ['owner', 'tally', 'units-replaced', 'bonus-added', 'victory']

export interface TurningPoint {
  played: Played
  why: keyof typeof MOST
  measure: Measure
  moves: { side: Id; from: number; to: number }[]
  leader?: Id
}

/** The one that decides the game comes first. */
function measuresOf({ rules }: State): Measure[] {
  if (rules.unitPoints) return ['unit-points']
  if (rules.board) return ['victory-cities', 'income']
  const races = (['victory-points', 'enemy-cities'] as const).filter((kind) =>
    endingOf(rules, kind),
  )
  return [...races, 'city-value']
}

function leaderIn(state: State, measure: Measure): Id | undefined {
  const [first, second] = sidesOf(state)
    .map((side) => ({ side, total: MEASURES[measure](state, side) }))
    .sort((a, b) => b.total - a.total)
  return first?.total === second?.total ? undefined : first?.side
}

function swingOf(played: Played, measures: readonly Measure[]): TurningPoint | undefined {
  return measures
    .map((measure): TurningPoint => {
      const moves = sidesOf(played.after).map((side) => ({
        side,
        from: MEASURES[measure](played.before, side),
        to: MEASURES[measure](played.after, side),
      }))
      return { played, why: 'swing', measure, moves: moves.filter(({ from, to }) => from !== to) }
    })
    .find(({ moves }) => moves.length > 0)
}

/** The outright win, the last changes of the lead and the greatest swings, oldest first. */
export function turningPoints({ course, opening, state }: Ledger): TurningPoint[] {
  const measures = measuresOf(state)
  const [decider = 'income'] = measures
  const size = ({ moves }: TurningPoint): number =>
    sum(moves, ({ from, to }) => Math.abs(to - from))
  let leader = leaderIn(opening, decider)

  const all = [...fromTop(course)].reverse().flatMap((played): TurningPoint[] => {
    const { step, before, after } = played
    const point =
      step.effects.some(({ kind }) => MOVERS.includes(kind)) && swingOf(played, measures)
    if (!point) return []
    const [was, now] = [leader, leaderIn(after, decider)]
    leader = now ?? was
    if (state.victory && after.victory && !before.victory) return [{ ...point, why: 'victory' }]
    // A battle's losses are entered in any order, so who led meanwhile means nothing.
    const overtakes = state.rules.turns && was && now && now !== was
    return [overtakes ? { ...point, why: 'lead', leader: now } : point]
  })

  const latest = (why: 'victory' | 'lead'): TurningPoint[] =>
    all.filter((point) => point.why === why).slice(-MOST[why])
  const told = [...latest('victory'), ...latest('lead')]
  const greatest = all
    .filter((point) => !told.includes(point))
    .sort((a, b) => measures.indexOf(a.measure) - measures.indexOf(b.measure) || size(b) - size(a))
    .slice(0, MOST.swing)
  return all.filter((point) => told.includes(point) || greatest.includes(point))
}
