import * as v from 'valibot'
import { accepted, malformed, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import type { Tally } from '../model/result'
import { enemySidesOf, tallied, type State } from '../model/state'
import { IdSchema, NoteSchema, whole } from '../model/values'
import { LOSSES } from '../model/vocabulary'
import { unitType } from '../production/order'

const block = { owner: IdSchema, by: IdSchema, unit: IdSchema }

export const LoseBlockSchema = v.object({ kind: v.literal('lose-block'), ...block })

/** Sets the counts that it lists, and leaves the others alone. */
export const CountBlocksSchema = v.object({
  kind: v.literal('count-blocks'),
  loss: v.picklist(LOSSES),
  counts: v.array(v.object({ ...block, count: whole(0, LIMITS.count) })),
  note: NoteSchema,
})

export function loseBlock(
  state: State,
  { owner, by, unit }: v.InferOutput<typeof LoseBlockSchema>,
): Decision {
  const key = { owner, by, unit, loss: 'destroyed' } as const
  return setTallies(state, [{ ...key, count: tallied(state, key) + 1 }])
}

export function countBlocks(
  state: State,
  { loss, counts }: v.InferOutput<typeof CountBlocksSchema>,
): Decision {
  return setTallies(
    state,
    counts.map((count) => ({ ...count, loss })),
  )
}

function setTallies(state: State, tallies: Tally[]): Decision {
  const known = tallies.every(
    ({ owner, by, unit }) =>
      findById(state.players, owner) &&
      enemySidesOf(state, owner).includes(by) &&
      unitType(state.rules, unit),
  )
  if (!known) return malformed()
  return accepted(
    tallies
      .filter((tally) => tally.count !== tallied(state, tally))
      .map((tally): Effect => ({
        kind: 'tally',
        rule: state.rules.unitPoints ? 'unit-points' : 'ending',
        tally,
      })),
  )
}
