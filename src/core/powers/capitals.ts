import { objection, type Objection } from '../model/decision'
import { findById } from '../model/lists'
import type { Ruleset } from '../model/ruleset'
import type { Place, Player, State } from '../model/state'
import type { Id } from '../model/values'

export function capitalOf({ rules, places }: State, player: Id): Place | undefined {
  return findById(places, rules.capitals?.find((each) => each.player === player)?.place)
}

/** The economy whose capital the place is. */
export function governedFrom({ capitals }: Ruleset, place: Id): Id | undefined {
  return capitals?.find((each) => each.place === place)?.player
}

/** One that has none has not lost it. */
export function hasLostCapital(state: State, player: Player): boolean {
  const capital = capitalOf(state, player.id)
  return !!player.isAbsent || (!!capital && capital.owner !== player.id)
}

/** Spending needs the capital to have been the economy's own since the turn began. */
export function maySpend(state: State, player: Player): boolean {
  const heldSince = capitalOf(state, player.id)?.heldSince ?? -Infinity
  return !hasLostCapital(state, player) && heldSince < player.latestTurn.began
}

export function capitalObjections(state: State, player: Player): Objection[] {
  const about = { player: player.id, place: capitalOf(state, player.id)?.id }
  return maySpend(state, player) ? [] : [objection('no-capital', 'capitals', about)]
}
