import * as v from 'valibot'
import { conflictsIn, newConflicts } from '../house-rules/conflicts'
import { withChanges } from '../house-rules/settings'
import { buildingType } from '../model/buildings'
import { accepted, malformed, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { sameData } from '../model/plain-data'
import { powersOf } from '../model/powers'
import { SECTIONS, type Ruleset } from '../model/ruleset'
import { ChangesSchema } from '../model/saved-items'
import { standingBuildings, type State } from '../model/state'
import { damageEffects, maxDamage } from '../places/buildings'
import { awaitsInitiative, roundLedBy } from '../turns/turn-order'

export const ChangeRulesSchema = v.object({
  kind: v.literal('change-rules'),
  changes: ChangesSchema,
})

const rule = 'house-rules'

export function changeRules(
  state: State,
  { changes }: v.InferOutput<typeof ChangeRulesSchema>,
): Decision {
  const { rules, refused } = withChanges(state.rules, state, changes)
  if (refused.length > 0) return malformed()
  if (newConflicts(conflictsIn(state.rules, state), conflictsIn(rules, state)).length > 0)
    return voided('conflict', rule)

  const changed = SECTIONS.filter((section) => !sameData(rules[section], state.rules[section]))
  if (changed.length === 0) return accepted([])
  const sections = Object.fromEntries(
    changed.flatMap((name) => (rules[name] ? [[name, rules[name]]] : [])),
  )
  const removed = changed.filter((name) => !rules[name])
  return accepted([{ kind: 'rules-changed', rule, sections, removed }, ...settling(state, rules)])
}

/** What cannot stand as it is under the new rules. */
function settling(state: State, { buildings, turns }: Ruleset): Effect[] {
  const [first] = powersOf(state)
  const resumes = first && awaitsInitiative(state) && turns?.order.kind === 'fixed'
  const overLimit = state.places.flatMap((place) =>
    standingBuildings(place).flatMap(({ kind, damage }) =>
      buildings &&
      damage >= maxDamage(buildings, kind) + Number(!buildingType(buildings, kind).isDestructible)
        ? damageEffects(buildings, { place: place.id, building: kind }, damage, 'damage')
        : [],
    ),
  )
  return [...overLimit, ...(resumes ? [roundLedBy(state.turn.round, first.id)] : [])]
}
