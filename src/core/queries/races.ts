import { endingOf } from '../endings/endings'
import type { Effect } from '../model/effect'
import { sum } from '../model/lists'
import type { Race, ScoreLine } from '../model/result'
import type { Ruleset } from '../model/ruleset'
import { sideOf, sidesOf, type State } from '../model/state'
import type { Id } from '../model/values'
import type { RaceKind } from '../model/vocabulary'
import { citiesOf, enemyCitiesOf } from '../places/ownership'

// How each side stands in each of a scenario's ways to win.

export function cityValueOf(state: State, side: Id): number {
  return sum(citiesOf(state, side), ({ value }) => value)
}

/** As a game turn ends, each side adds up the cities that it then holds. */
export function runningTotalEffects(state: State): Effect[] {
  if (!endingOf(state.rules, 'running-total')) return []
  const { round } = state.turn
  return sidesOf(state).map((side) => ({
    kind: 'points-added',
    rule: 'ending',
    added: { race: 'running-total', side, round, points: cityValueOf(state, side) },
  }))
}

function addedLines(state: State, race: RaceKind, side: Id): ScoreLine[] {
  const own = state.added.filter((each) => each.race === race && each.side === side)
  // A game turn that is played again, once the turn has been set back by hand, counts once.
  return own
    .filter(
      (each) => each.round === null || each === own.findLast(({ round }) => round === each.round),
    )
    .map(({ round, points }) => ({ kind: 'added', round, points }))
}

function victoryPointLines(state: State, side: Id): ScoreLine[] {
  const {
    perEnemyCity = 0,
    perCityValue = 0,
    perBlock = 0,
  } = endingOf(state.rules, 'victory-points') ?? {}
  const held = state.places.filter(({ owner }) => sideOf(state, owner) === side)
  const lines: ScoreLine[] = [
    ...enemyCitiesOf(state, side).map(
      ({ id }) => ({ kind: 'held', as: 'enemy-city', place: id, points: perEnemyCity }) as const,
    ),
    ...citiesOf(state, side).map(
      ({ id, value }) =>
        ({ kind: 'held', as: 'city', place: id, points: value * perCityValue }) as const,
    ),
    ...held.map(
      ({ id, objective = 0 }) =>
        ({ kind: 'held', as: 'objective', place: id, points: objective }) as const,
    ),
    ...state.tallies
      .filter(({ by, loss }) => by === side && loss === 'destroyed')
      .map(
        (tally) =>
          ({ kind: 'blocks', ...tally, each: perBlock, points: perBlock * tally.count }) as const,
      ),
  ]
  return lines.filter(({ points }) => points !== 0)
}

const LINES: Record<RaceKind, (state: State, side: Id) => ScoreLine[]> = {
  'running-total': () => [],
  'enemy-cities': (state, side) =>
    enemyCitiesOf(state, side).map(({ id }) => ({
      kind: 'held',
      as: 'enemy-city',
      place: id,
      points: 1,
    })),
  'victory-points': victoryPointLines,
}

export function raceOf(state: State, kind: RaceKind): Race | undefined {
  const ending = endingOf(state.rules, kind)
  if (!ending) return undefined
  const scores = sidesOf(state).map((side) => {
    const lines = [...LINES[kind](state, side), ...addedLines(state, kind, side)]
    return { side, total: sum(lines, ({ points }) => points), lines }
  })
  const target =
    ending.kind === 'enemy-cities'
      ? ending.cities
      : ending.kind === 'victory-points'
        ? ending.target
        : undefined
  return { kind, target, scores }
}

export function totalIn(race: Race | undefined, side: Id): number {
  return race?.scores.find((score) => score.side === side)?.total ?? 0
}

/** Equal totals have no leader. */
export function leaderOf({
  scores,
}: {
  scores: readonly { side: Id; total: number }[]
}): Id | null {
  const best = Math.max(...scores.map(({ total }) => total))
  const [leader, rival] = scores.filter(({ total }) => total === best)
  return leader && !rival ? leader.side : null
}

export function lossesScore(rules: Ruleset): boolean {
  return !!rules.blocks && (!!rules.unitPoints || !!endingOf(rules, 'victory-points')?.perBlock)
}
