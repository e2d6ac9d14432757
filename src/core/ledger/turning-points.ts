import { endingOf } from '../endings/endings'
import type { Effect } from '../model/effect'
import { sum } from '../model/lists'
import { sidesOf, type State } from '../model/state'
import type { Id } from '../model/values'
import { decidingMeasure, MEASURES, type Measure } from '../queries/measures'
import { leaderOf } from '../queries/races'
import { playedInOrder, type Played } from './course'
import type { Ledger } from './ledger'

/** How many of each kind a report tells, in the order in which they count. */
const MOST = { victory: 1, lead: 2, swing: 3 } as const
const MOVERS: Effect['kind'][] = [
  'owner',
  'tally',
  'units-replaced',
  'bonus-added',
  'bonus-removed',
]

export interface TurningPoint {
  played: Played
  why: keyof typeof MOST
  measure: Measure
  moves: { side: Id; from: number; to: number }[]
  leader?: Id
}

/** The one that decides the game comes first. */
function measuresOf({ rules }: State): Measure[] {
  const decider = decidingMeasure(rules)
  if (decider) return decider === 'victory-cities' ? [decider, 'income'] : [decider]
  const races = (['victory-points', 'enemy-cities'] as const).filter((kind) =>
    endingOf(rules, kind),
  )
  return [...races, 'city-value']
}

function leaderIn(state: State, measure: Measure): Id | undefined {
  const scores = sidesOf(state).map((side) => ({ side, total: MEASURES[measure](state, side) }))
  return leaderOf({ scores }) ?? undefined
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
  // Cities change hands first, and the lead in their running total only as a game turn ends.
  const [decider = 'income'] = measures.map((each) =>
    each === 'city-value' ? 'running-total' : each,
  )
  const size = ({ moves }: TurningPoint): number =>
    sum(moves, ({ from, to }) => Math.abs(to - from))
  let leader = leaderIn(opening, decider)

  const all = [...playedInOrder(opening, course)].flatMap((played): TurningPoint[] => {
    const { step, before, after } = played
    const has = (kinds: Effect['kind'][]): boolean =>
      step.effects.some(({ kind }) => kinds.includes(kind))
    const swing = has(MOVERS) ? swingOf(played, measures) : undefined
    const point = swing ?? (has(['points-added']) ? swingOf(played, [decider]) : undefined)
    if (state.victory && after.victory && !before.victory)
      return [{ played, measure: decider, moves: [], ...point, why: 'victory' }]
    if (!point) return []
    const [was, now] = [leaderIn(before, decider) ?? leader, leaderIn(after, decider)]
    leader = now ?? was
    // A battle's losses are entered in any order, so who led meanwhile means nothing.
    const overtakes = state.rules.turns && was && now && now !== was
    return overtakes ? [{ ...point, why: 'lead', leader: now }] : swing ? [swing] : []
  })

  const latest = (why: 'victory' | 'lead'): TurningPoint[] =>
    all.filter((point) => point.why === why).slice(-MOST[why])
  const told = [...latest('victory'), ...latest('lead')]
  const greatest = all
    .filter((point) => !told.includes(point) && measures.includes(point.measure))
    .sort((a, b) => measures.indexOf(a.measure) - measures.indexOf(b.measure) || size(b) - size(a))
    .slice(0, MOST.swing)
  return all.filter((point) => told.includes(point) || greatest.includes(point))
}
