import { isPastLastRound, outrightVictory } from '../endings/endings'
import type { Effect } from '../model/effect'
import { sameData } from '../model/plain-data'
import { powersOf } from '../model/powers'
import type { Claim, Victory } from '../model/result'
import { sidesOf, type State } from '../model/state'
import type { Id } from '../model/values'
import { citiesOf, victoryCitiesOf } from '../places/ownership'
import { raceOf, totalIn } from './races'
import { targetsReached, targetStandings } from './win-targets'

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
export function yetToPlay(state: State, claim: Claim): Id[] {
  return powersOf(state)
    .map(({ id }) => id)
    .filter((id) => !claim.outlasted.includes(id))
}

/** A go that the action ended, and whether the round ended with it. */
export interface Ended {
  player: Id
  round: boolean
}

function counts(after: State, claim: Claim, ended?: Ended): boolean {
  // With no go left to play, nobody can take it away.
  if (after.victory?.side === claim.side || isPastLastRound(after)) return true
  if (targetStandings(after).some((each) => each.target.id === claim.target && !each.hasCapital))
    return false
  switch (after.rules.turns?.winCounts ?? 'at-once') {
    case 'at-once':
      return true
    case 'round-end':
      return !!ended?.round
    case 'full-round':
      return !!ended && yetToPlay(after, claim).length === 0
  }
}

function claimTo(claims: readonly Claim[], target: Id | undefined): Claim | null {
  return claims.find((claim) => claim.target === target) ?? null
}

/** Any action can bring an outright win about, or take one away. Each target has its own clock. */
export function victoryEffects(after: State, ended?: Ended): Effect[] {
  const held = [claimIn(after) ?? [], targetsReached(after)].flat().map((met) => {
    const earlier = claimTo(after.claims, met.target)
    const before = earlier?.side === met.side ? earlier.outlasted : []
    return {
      met,
      claim: { ...met, outlasted: [...new Set(ended ? [...before, ended.player] : before)] },
    }
  })
  const won = held.filter(({ claim }) => counts(after, claim, ended)).map(({ met }) => met)
  const victory = won.find((met) => sameData(met, after.victory)) ?? won[0] ?? null
  const claims = victory ? [] : held.map(({ claim }) => claim)
  const changes = [...new Set([...after.claims, ...claims].map(({ target }) => target))].flatMap(
    (target): Effect[] => {
      const claim = claimTo(claims, target)
      if (sameData(claim, claimTo(after.claims, target))) return []
      return [{ kind: 'claim', rule: 'ending', claim, ...(target && { target }) }]
    },
  )
  return [
    ...changes,
    ...(sameData(victory, after.victory)
      ? []
      : [{ kind: 'victory', rule: 'ending', victory } as const]),
  ]
}
