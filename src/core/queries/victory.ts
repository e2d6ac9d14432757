import { isPastLastRound, outrightVictory } from '../endings/endings'
import type { Effect } from '../model/effect'
import { sameData } from '../model/lists'
import type { Claim, Victory } from '../model/result'
import { sidesOf, type State } from '../model/state'
import type { Id } from '../model/values'
import { citiesOf, victoryCitiesOf } from '../places/ownership'
import { raceOf, totalIn } from './races'

/** The side that meets a way to win as the table stands, whether or not that counts yet. */
function claimIn(state: State): Victory | null {
  const [cities, points] = [raceOf(state, 'enemy-cities'), raceOf(state, 'victory-points')]
  const holdings = sidesOf(state).map((side) => ({
    side,
    cities: citiesOf(state, side).length,
    victoryCities: victoryCitiesOf(state, side).length,
    enemyCities: totalIn(cities, side),
    victoryPoints: totalIn(points, side),
  }))
  return outrightVictory(state.rules, holdings, state.victory?.side)
}

/** Those who must still end a go before a claim has been held for a full round. */
export function yetToPlay({ players }: State, claim: Claim): Id[] {
  return players.map(({ id }) => id).filter((id) => !claim.outlasted.includes(id))
}

/** A go that the action ended, and whether the round ended with it. */
export interface Ended {
  player: Id
  round: boolean
}

function counts(after: State, claim: Claim, ended?: Ended): boolean {
  // With no go left to play, nobody can take it away.
  if (after.victory?.side === claim.side || isPastLastRound(after)) return true
  switch (after.rules.turns?.winCounts ?? 'at-once') {
    case 'at-once':
      return true
    case 'round-end':
      return !!ended?.round
    case 'full-round':
      return yetToPlay(after, claim).length === 0
  }
}

/** Any action can bring an outright win about, or take one away. */
export function victoryEffects(after: State, ended?: Ended): Effect[] {
  const met = claimIn(after)
  const before = met?.side === after.claim?.side ? (after.claim?.outlasted ?? []) : []
  const held = met && {
    ...met,
    outlasted: [...new Set(ended ? [...before, ended.player] : before)],
  }
  const victory = held && counts(after, held, ended) ? met : null
  const claim = victory ? null : held
  return [
    ...(sameData(claim, after.claim) ? [] : [{ kind: 'claim', rule: 'ending', claim } as const]),
    ...(sameData(victory, after.victory)
      ? []
      : [{ kind: 'victory', rule: 'ending', victory } as const]),
  ]
}
