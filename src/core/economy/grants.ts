import { findById } from '../model/lists'
import type { Grant } from '../model/ruleset'
import { atWar, type State } from '../model/state'

export function unpaidGrants({ rules, claimed }: State): Grant[] {
  return (rules.grants ?? []).filter(({ id }) => !claimed.includes(id))
}

/** Those whose war has begun, and of which the players have not yet said whether it was provoked. */
export function grantsInQuestion(state: State): Grant[] {
  return unpaidGrants(state).filter(
    ({ id, from, on }) =>
      !findById(state.answers, id) && on.some((other) => atWar(state, from, other)),
  )
}
