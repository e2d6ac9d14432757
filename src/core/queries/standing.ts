import { isPastLastRound } from '../endings/endings'
import { powerNameOf, powersOf } from '../model/powers'
import { roundWordOf } from '../model/ruleset'
import type { Standing } from '../model/standing'
import type { State } from '../model/state'
import { ranked } from '../unit-points/verdict'

export function standingOf(state: State): Standing {
  return {
    ruleset: state.rules.id,
    players: powersOf(state).map(({ id, colour, side, playedBy, person, ...named }) => ({
      id,
      name: powerNameOf(named),
      colour,
      side,
      ...(playedBy && { playedBy }),
      ...(person && { person }),
    })),
    sides: [...state.sides],
    progress: progressOf(state),
  }
}

function progressOf(state: State): Standing['progress'] {
  const { result, rules, turn } = state
  if (result) {
    const decider = result.sheet ?? result.races?.find(({ kind }) => kind === 'running-total')
    const totals = ranked(decider?.scores ?? []).map((score) => score.total)
    return {
      kind: 'finished',
      winner: result.winner,
      outright: result.victory !== null,
      ...(result.victory?.by === 'concession' && { conceded: true }),
      totals,
    }
  }
  if (rules.armies && rules.unitPoints)
    return { kind: 'battle', pointLimit: rules.unitPoints.pointLimit }
  if (isPastLastRound(state)) return { kind: 'scoring' }
  return {
    kind: 'playing',
    counted: roundWordOf(rules),
    round: turn.round,
    toPlay: turn.player,
  }
}
