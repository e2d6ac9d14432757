import type { Objection } from '@/core/model/decision'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { numberText, t } from '../i18n'
import type { TextKey } from '../keys'
import { moneyText } from './amounts'
import { namesIn } from './names'
import { buildingWords } from './places'
import { unitText } from './units'

/** Some codes read better put another way, depending on what they are about. */
function wording(
  { code, rule, place, unit, needed = 1, available = 0 }: Objection,
  state: State,
): TextKey {
  if (code === 'out-of-turn' && !state.turn.player) return 'objections.before-initiative'
  if (code === 'funds' && (rule === 'loot' || rule === 'income')) return `objections.funds-${rule}`
  if (code === 'barred' && !unit) return 'objections.barred-building'
  if (code === 'over-repair' && available === 0) return 'objections.no-damage'
  if (code === 'no-coast' && unit) return 'objections.no-coast-ship'
  if (code === 'capacity' && !place)
    return needed > 1 && available > 0
      ? 'objections.capacity-block'
      : 'objections.capacity-anywhere'
  return `objections.${code}`
}

export function objectionText(objection: Objection, state: State, actor?: Id): string {
  const { needed = 0, available = 0 } = objection
  const names = namesIn(state)
  return t(wording(objection, state), {
    needed,
    available,
    cost: moneyText(state.rules, needed),
    funds: moneyText(state.rules, available),
    cap: moneyText(state.rules, state.rules.production?.spendingCap ?? 0),
    limit: numberText(state.rules.unitPoints?.pointLimit ?? 0),
    toPlay: names.player(state.turn.player),
    player: names.player(actor ?? null),
    place: names.place(objection.place),
    ...(objection.unit && { unit: unitText(objection.unit) }),
    ...(objection.building && buildingWords(objection.building)),
  })
}
