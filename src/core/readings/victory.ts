import { outrightVictory } from '../endings/endings'
import type { Effect } from '../model/effect'
import { sameData } from '../model/lists'
import type { Victory } from '../model/result'
import { sidesOf, type State } from '../model/state'
import { citiesOf, victoryCitiesOf } from '../places/ownership'
import { raceOf, totalIn } from './races'

/** The side that meets a way to win as the table stands, whether or not that counts yet. */
export function claimIn(state: State): Victory | null {
  const [cities, points] = [raceOf(state, 'enemy-cities'), raceOf(state, 'victory-points')]
  const holdings = sidesOf(state).map((side) => ({
    side,
    cities: citiesOf(state, side).length,
    victoryCities: victoryCitiesOf(state, side).length,
    enemyCities: totalIn(cities, side),
    victoryPoints: totalIn(points, side),
  }))
  return outrightVictory(state.rules, holdings)
}

/** How many more goes must end before a claim has been held for a full round. */
export function goesToHold({ claim, players, turn }: State): number {
  // Until the initiative is settled, the go that has ended is not followed by another.
  const ended = turn.serial + Number(turn.player === null) - (claim?.since ?? turn.serial)
  return Math.max(0, players.length - ended)
}

function counts(after: State, roundEnded: boolean): boolean {
  switch (after.rules.turns?.winCounts ?? 'at-once') {
    case 'at-once':
      return true
    case 'round-end':
      return roundEnded
    case 'full-round':
      return goesToHold(after) === 0
  }
}

/** Any action can bring an outright win about, or take one away. */
export function victoryEffects(after: State, roundEnded: boolean): Effect[] {
  const met = claimIn(after)
  const isHeld = met?.side === after.claim?.side
  const hasWon =
    met &&
    (after.victory?.side === met.side ||
      counts(isHeld ? after : { ...after, claim: null }, roundEnded))
  const victory = hasWon ? met : null
  const claim = hasWon ? null : met
  return [
    ...(claim?.side === after.claim?.side
      ? []
      : [{ kind: 'claim', rule: 'ending', claim } as const]),
    ...(sameData(victory, after.victory)
      ? []
      : [{ kind: 'victory', rule: 'ending', victory } as const]),
  ]
}
