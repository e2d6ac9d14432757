import type { ScoreSheet } from '@/core/model/result'
import { colourOfSide, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { Colour } from '@/core/model/vocabulary'
import { ranked } from '@/core/unit-points/verdict'
import { namesIn } from '@/text/sentences/names'
import { shortSide } from '@/text/sentences/short-side'

/** The side at one end of the gauge. */
export interface Contender {
  side: Id
  name: string
  /** What a sentence about it needs: "Blue wins", "Blue and Green win". */
  words: { side: string; count: number }
  colour?: Colour
  total: number
}

/** The leader and the runner-up, in their seats' order so that they do not swap ends. */
export function contendersIn(
  state: State,
  { scores }: ScoreSheet,
): { left: Contender; right: Contender } | undefined {
  const front = ranked(scores).slice(0, 2)
  const [left, right] = scores
    .filter((score) => front.includes(score))
    .map(({ side, total }): Contender => ({
      side,
      total,
      name: namesIn(state).side(side).side,
      words: shortSide(state, side),
      colour: colourOfSide(state, side),
    }))
  return left && right && { left, right }
}
