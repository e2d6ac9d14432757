import { sum } from '../model/lists'
import type { Result, ScoreLine, ScoreSheet } from '../model/result'
import type { Ruleset } from '../model/ruleset'
import { sideOf, sidesOf, type State } from '../model/state'
import type { Id } from '../model/values'
import { RACE_KINDS, type Loss } from '../model/vocabulary'
import { conquestsOf } from '../places/ownership'
import { itemCost } from '../production/order'
import { lossOfUnit, scoringUnits } from '../unit-points/scoring-units'
import { pointsFor } from '../unit-points/unit'
import { verdictOf } from '../unit-points/verdict'
import { creditedSide } from './armies'
import { leaderOf, raceOf } from './races'

/** A block is a unit whose cost is its full steps times its cost per step. */
export function blockPoints(rules: Ruleset, unit: Id, loss: Loss): number {
  return pointsFor(itemCost(rules, { unit, lot: 'block' }), loss)
}

/** Every enemy unit has a line, even one that gives nothing, unless it scores for a third side. */
function unitLines(state: State, side: Id): ScoreLine[] {
  return state.armies
    .filter(({ player }) => sideOf(state, player) !== side)
    .flatMap((army) =>
      army.units.flatMap(scoringUnits).flatMap((unit): ScoreLine[] => {
        const loss = lossOfUnit(unit)
        if (loss && creditedSide(state, army, unit) !== side) return []
        return [{ kind: 'unit', army: army.id, ...unit, loss, points: pointsFor(unit.cost, loss) }]
      }),
    )
}

function linesOf(state: State, side: Id): ScoreLine[] {
  const perValue = state.rules.unitPoints?.bonusPerCityValue
  const blocks = state.tallies
    .filter((tally) => tally.by === side)
    .map((tally): ScoreLine => {
      const each = blockPoints(state.rules, tally.unit, tally.loss)
      return { kind: 'blocks', ...tally, each, points: each * tally.count }
    })
  const cities = perValue
    ? conquestsOf(state, side).map(({ id, value }): ScoreLine => ({
        kind: 'city',
        place: id,
        value,
        points: value * perValue,
      }))
    : []
  const bonuses = state.bonuses
    .filter((bonus) => bonus.side === side)
    .map((bonus): ScoreLine => ({ kind: 'bonus', ...bonus }))
  return [...blocks, ...unitLines(state, side), ...cities, ...bonuses]
}

function scoreSheet(state: State): ScoreSheet | undefined {
  const { unitPoints } = state.rules
  if (!unitPoints) return undefined
  const scores = sidesOf(state).map((side) => {
    const lines = linesOf(state, side)
    return { side, total: sum(lines, (line) => line.points), lines }
  })
  return { scores, verdict: verdictOf(unitPoints, scores) }
}

/** The recorded result of a finished game, or else what finishing now would give. */
export function resultOf(state: State, concededTo?: Id): Result {
  if (state.result) return state.result
  const sheet = scoreSheet(state)
  const victory = concededTo ? ({ side: concededTo, by: 'concession' } as const) : state.victory
  const races = RACE_KINDS.flatMap((kind) => raceOf(state, kind) ?? [])
  const runningTotal = races.find(({ kind }) => kind === 'running-total')
  return {
    winner:
      victory?.side ?? sheet?.verdict.winner ?? (runningTotal ? leaderOf(runningTotal) : null),
    victory,
    ...(sheet && { sheet }),
    ...(races.length > 0 && { races }),
  }
}
