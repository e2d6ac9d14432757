import type { Ruleset } from '@/core/model/ruleset'
import { buildingIn, standingIn, type Place } from '@/core/model/state'
import type { FacilityKind } from '@/core/model/vocabulary'
import { siteFault } from '@/core/places/buildings'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'

export interface BuildOption {
  /** Its price, or what is in the way. */
  note: string
  stands: boolean
  fits: boolean
}

/** Before a place is chosen, everything fits. */
export function buildOption(rules: Ruleset, kind: FacilityKind, place?: Place): BuildOption {
  if (!rules.buildings || (place && standingIn(place, kind)))
    return { note: t('build.stands'), stands: true, fits: false }
  const fault = place && siteFault(rules.buildings, place, kind)
  if (fault) return { note: t(`build.${fault}`), stands: false, fits: false }
  const cost = moneyText(rules, rules.buildings.facilities[kind].cost)
  const note = place && buildingIn(place, kind) ? t('build.rebuild', { cost }) : cost
  return { note, stands: false, fits: true }
}
