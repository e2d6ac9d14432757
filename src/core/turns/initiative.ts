import { sum } from '../model/lists'
import type { Id } from '../model/values'

/** One throw by everyone who is still in the running. */
export type Throw = readonly { player: Id; dice: readonly number[] }[]

export function totalOf({ dice }: Throw[number]): number {
  return sum(dice, (die) => die)
}

/** More than one means a tie, which those players roll again. */
export function highestIn(rolls: Throw): Id[] {
  const best = Math.max(...rolls.map(totalOf))
  return rolls.filter((roll) => totalOf(roll) === best).map(({ player }) => player)
}

/** Undefined unless the throws are just those that the rule calls for, down to one winner. */
export function winnerOf(
  players: readonly Id[],
  throws: readonly Throw[],
  dice: number,
): Id | undefined {
  let running = players
  for (const rolls of throws) {
    const isWhole =
      rolls.length === running.length &&
      rolls.every((roll, at) => roll.player === running[at] && roll.dice.length === dice)
    if (running.length < 2 || !isWhole) return undefined
    running = highestIn(rolls)
  }
  return running.length === 1 ? running[0] : undefined
}
