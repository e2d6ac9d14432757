import { incomeOf } from '../economy/income'
import { objectivesOf, type ObjectiveStanding } from '../economy/objectives'
import { settledAnswer } from '../economy/questions'
import { applyAll } from '../model/apply'
import type { Objective } from '../model/board'
import type { Player, State } from '../model/state'
import type { Id } from '../model/values'
import { mayDeclareOn, warEffects } from '../wars/wars'

/** Something that only the players can say, and that changes what this turn collects. */
export type Doubt =
  | { about: 'objective'; objective: Objective }
  | { about: 'war'; rivals: Id[] }
  | { about: 'convoys'; lostLastTurn: number }

/** The answer to its question is all that decides whether it pays. */
export function hangsOnAnswer(state: State, { objective, lacks }: ObjectiveStanding): boolean {
  const isOpen = !!objective.ask && settledAnswer(state, objective) === undefined
  return isOpen && (lacks === null || lacks === 'answer')
}

/** What would end it is a capture or a war, so its answer follows what is recorded. */
function followsTheBooks({ ask }: Objective): boolean {
  return !!(ask?.neutral ?? ask?.untrueOnTaking ?? ask?.untrueOnAttacking)
}

function questionsOf(state: State, player: Player): ObjectiveStanding[] {
  return objectivesOf(state, player).filter((each) => hangsOnAnswer(state, each))
}

/** The objectives that are paid, or are not, on an answer that is not asked for again. */
export function assumedAnswers(state: State, player: Player): ObjectiveStanding[] {
  return questionsOf(state, player).filter(({ objective }) => followsTheBooks(objective))
}

/** The wars that the player may now declare, if declaring them could change the income. */
function warsThatPay(state: State, player: Player): Id[] {
  const rivals = mayDeclareOn(state, player)
  if (rivals.length === 0) return []
  const declared = applyAll(
    state,
    rivals.flatMap((rival) => warEffects(state, player, rival, true)),
  )
  const pays =
    incomeOf(declared, player).total !== incomeOf(state, player).total ||
    questionsOf(declared, player).length > questionsOf(state, player).length
  return pays ? rivals : []
}

/**
 * With no doubt, one tap may end the turn. Pieces move unrecorded, so a question about them is
 * asked every turn that it counts, and so are convoys for as long as they keep costing something.
 */
export function doubtsOnCollecting(state: State, player: Player, lostLastTurn: number): Doubt[] {
  const doubts = questionsOf(state, player)
    .filter(({ objective }) => !followsTheBooks(objective))
    .map(({ objective }): Doubt => ({ about: 'objective', objective }))
  const rivals = warsThatPay(state, player)
  if (rivals.length > 0) doubts.push({ about: 'war', rivals })
  if (lostLastTurn > 0 && incomeOf(state, player).total > 0)
    doubts.push({ about: 'convoys', lostLastTurn })
  return doubts
}
