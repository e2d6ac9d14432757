import { findById } from '../model/lists'
import type { Grant } from '../model/ruleset'
import { atWar, type State } from '../model/state'

/** Those whose war has begun. */
export function unpaidGrants(state: State): Grant[] {
  return (state.rules.grants ?? []).filter(
    ({ id, from, on }) =>
      !state.claimed.includes(id) && on.some((other) => atWar(state, from, other)),
  )
}

/** Those of which the players have not yet said whether their war was provoked. */
export function grantsInQuestion(state: State): Grant[] {
  return unpaidGrants(state).filter(({ id }) => !findById(state.answers, id))
}
