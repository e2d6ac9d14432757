import type { Objection } from '@/core/model/decision'
import { findById } from '@/core/model/lists'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { numberText, t } from '../i18n'
import type { TextKey } from '../keys'
import { moneyText } from './amounts'
import { buildingWords } from './buildings'
import { namesIn } from './names'
import { unitText } from './units'

/** Some codes read better put another way, depending on what they are about. */
function wording(
  { code, rule, player, place, unit, building, needed = 1, available = 0 }: Objection,
  state: State,
): TextKey {
  if (code === 'out-of-turn' && !state.turn.player) return 'objections.before-initiative'
  if (code === 'funds' && (rule === 'loot' || rule === 'income')) return `objections.funds-${rule}`
  if (code === 'funds' && player) return 'objections.funds-of'
  if (code === 'barred' && rule === 'bombing') return 'objections.barred-tactical'
  if (code === 'barred' && building) return 'objections.barred-building'
  if (code === 'barred' && place)
    return unit ? 'objections.barred-placing' : 'objections.barred-range'
  if (code === 'barred' && !unit) return 'objections.barred-industry'
  if (
    code === 'barred' &&
    state.rules.production?.levies?.some(({ supplied }) => supplied.units.includes(unit ?? ''))
  )
    return 'objections.barred-route'
  if (code === 'no-target' && !building) return 'objections.no-upgrade'
  if (code === 'exists' && !building) return 'objections.exists-technology'
  if (code === 'no-income' && needed > 1) return 'objections.low-income'
  if (code === 'own-side' && findById(state.places, place)?.owner === null)
    return 'objections.own-side-ward'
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
    toPlay: names.power(state.turn.player),
    player: objection.player ? names.player(objection.player) : names.player(actor ?? null),
    place: names.place(objection.place),
    ...(objection.unit && { unit: unitText(objection.unit) }),
    ...(objection.building && buildingWords(objection.building)),
  })
}
