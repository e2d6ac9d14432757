import { applyAll } from '../model/apply'
import type { Objective } from '../model/board'
import type { Effect } from '../model/effect'
import { findById } from '../model/lists'
import { atWar, isHeldBySide, sideOf, type State } from '../model/state'
import type { Id } from '../model/values'

// The tick boxes of objectives. The players answer them, and the books answer where they can.

/** Once somebody holds the neutral that a question is about, there is nothing to ask. */
export function settledAnswer(state: State, { ask, player }: Objective): boolean | undefined {
  const holder = ask?.neutral && findById(state.places, ask.neutral)?.owner
  return holder ? sideOf(state, holder) === sideOf(state, player) : undefined
}

/** In a game taken over, holding a strict neutral stands for having attacked it. */
function hasTurnedNeutralsAway(state: State, side: Id, peaceable: readonly Id[] = []): boolean {
  const holders = state.inherited.strictNeutrals
    .filter(({ place }) => !peaceable.includes(place))
    .map(({ owner }) => owner)
  const attackers = holders.length > 0 ? holders : [state.firstToAttackNeutral]
  return attackers.some((player) => sideOf(state, player) === side)
}

/** In a game taken over, either may have begun it. */
function hasAttacked(state: State, player: Id, other: Id): boolean {
  return state.wars.some(
    (war) =>
      atWar({ wars: [war] }, player, other) &&
      (war[0] === player || atWar(state.inherited, player, other)),
  )
}

/** Whether the books speak against the question. The players may still know better. */
export function isBelied(state: State, { ask, player }: Objective): boolean {
  if (!ask) return false
  const { untrueOnTaking, untrueOnLosing, untrueOnAttacking, neutral } = ask
  const side = sideOf(state, player) ?? ''
  return (
    (!!untrueOnTaking && findById(state.places, untrueOnTaking)?.owner === player) ||
    (!!untrueOnLosing && !isHeldBySide(state, untrueOnLosing, side)) ||
    (!!untrueOnAttacking && hasAttacked(state, player, untrueOnAttacking)) ||
    (!!neutral && hasTurnedNeutralsAway(state, side, ask.peaceable))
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
