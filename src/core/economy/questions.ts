import { applyAll } from '../model/apply'
import type { Objective } from '../model/board'
import type { Effect } from '../model/effect'
import { findById } from '../model/lists'
import { isHeldBySide, sideOf, type State } from '../model/state'
import type { Id } from '../model/values'

// The tick boxes of objectives. The players answer them, and the books answer where they can.

/** Once somebody holds the neutral that a question is about, there is nothing to ask. */
export function settledAnswer(state: State, { ask, player }: Objective): boolean | undefined {
  const holder = ask?.neutral && findById(state.places, ask.neutral)?.owner
  return holder ? sideOf(state, holder) === sideOf(state, player) : undefined
}

/** With no attack on record, as in a game taken over, holding a strict neutral stands for one. */
function hasTurnedNeutralsAway(state: State, side: Id | null): boolean {
  if (state.firstToAttackNeutral) return sideOf(state, state.firstToAttackNeutral) === side
  return state.places.some(
    ({ owner, geography }) =>
      geography?.neutrality?.kind === 'strict' && sideOf(state, owner) === side,
  )
}

/** Whether the books speak against the question. The players may still know better. */
function isBelied(state: State, { ask, player }: Objective): boolean {
  if (!ask) return false
  const { untrueOnTaking, untrueOnLosing, untrueOnAttacking, neutral } = ask
  const side = sideOf(state, player) ?? ''
  return (
    (!!untrueOnTaking && findById(state.places, untrueOnTaking)?.owner === player) ||
    (!!untrueOnLosing && !isHeldBySide(state, untrueOnLosing, side)) ||
    state.wars.some(([began, other]) => began === player && other === untrueOnAttacking) ||
    (!!neutral && hasTurnedNeutralsAway(state, side))
  )
}

/** A tick box remembers its last answer. */
export function answerTo(state: State, objective: Objective): boolean {
  return (
    settledAnswer(state, objective) ??
    findById(state.answers, objective.id)?.answer ??
    ((objective.ask?.initially ?? true) && !isBelied(state, objective))
  )
}

/**
 * The effects, and after them a "no" for each tick box that they belie. A "no" that only the books
 * gave is also written down before its evidence goes, as when a conquest is lost again.
 */
export function withAnswersBelied(before: State, effects: readonly Effect[]): Effect[] {
  const after = applyAll(before, effects)
  const belied = (before.rules.objectives ?? []).filter((objective) => {
    const [was, is] = [isBelied(before, objective), isBelied(after, objective)]
    const given = findById(before.answers, objective.id)?.answer
    return was !== is && (given === undefined ? objective.ask?.initially : given && is)
  })
  return [
    ...effects,
    ...belied.map(({ id }): Effect => ({
      kind: 'objective-answered',
      rule: 'objectives',
      objective: id,
      answer: false,
    })),
  ]
}
