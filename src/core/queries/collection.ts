import { incomeOf, powerIncome } from '../economy/income'
import { objectivesOf, type ObjectiveStanding } from '../economy/objectives'
import { settledAnswer } from '../economy/questions'
import { applyAll } from '../model/apply'
import type { Objective } from '../model/board'
import { economiesOf } from '../model/powers'
import type { Player, State } from '../model/state'
import type { Id } from '../model/values'
import { hasLostCapital } from '../powers/capitals'
import { bondDiceOf } from '../powers/technologies'
import { mayDeclareOn, warEffects } from '../wars/wars'

/** Something that only the players can say, and that changes what this turn collects. */
export type Doubt =
  | { about: 'objective'; objective: Objective }
  | { about: 'war'; rivals: Id[] }
  | { about: 'convoys'; player: Id; lostLastTurn: number }
  | { about: 'bonds'; dice: number }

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
  return economiesOf(state, player)
    .flatMap((economy) => objectivesOf(state, economy))
    .filter((each) => hangsOnAnswer(state, each))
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
    powerIncome(declared, player) !== powerIncome(state, player) ||
    questionsOf(declared, player).length > questionsOf(state, player).length
  return pays ? rivals : []
}

/**
 * With no doubt, one tap may end the turn. Pieces move unrecorded, so a question about them is
 * asked every turn that it counts, and so are convoys for as long as they keep costing something.
 */
export function doubtsOnCollecting(
  state: State,
  player: Player,
  lostLastTurnBy: (economy: Id) => number,
): Doubt[] {
  const doubts = questionsOf(state, player)
    .filter(({ objective }) => !followsTheBooks(objective))
    .map(({ objective }): Doubt => ({ about: 'objective', objective }))
  const rivals = warsThatPay(state, player)
  if (rivals.length > 0) doubts.push({ about: 'war', rivals })
  for (const economy of economiesOf(state, player)) {
    const lostLastTurn = lostLastTurnBy(economy.id)
    if (lostLastTurn > 0 && incomeOf(state, economy).total > 0)
      doubts.push({ about: 'convoys', player: economy.id, lostLastTurn })
  }
  const dice = bondDiceOf(state, player.id)
  if (dice > 0 && economiesOf(state, player).some((economy) => !hasLostCapital(state, economy)))
    doubts.push({ about: 'bonds', dice })
  return doubts
}
