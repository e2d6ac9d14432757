import { buildingType, isIndustry } from '@/core/model/buildings'
import type { Ruleset } from '@/core/model/ruleset'
import type { Building } from '@/core/model/state'
import { repairToWork } from '@/core/places/buildings'
import { t } from '@/text/i18n'
import { piecesOf } from '@/text/sentences/units'

export interface RepairOffer {
  points: number
  /** What that much repair achieves. */
  purpose: string
}

/** The amounts that matter, the smaller first: enough to make it work, and all of the damage. */
export function repairOffers(rules: Ruleset, building: Building): [RepairOffer, ...RepairOffer[]] {
  const toWork = rules.buildings ? repairToWork(rules.buildings, building) : 0
  const full = { points: building.damage, purpose: t('repair.toFull') }
  const purpose = isIndustry(buildingType(rules.buildings, building.kind))
    ? t(`repair.first-${piecesOf(rules)}`)
    : t('repair.toFunctional')
  return toWork > 0 && toWork < full.points ? [{ points: toWork, purpose }, full] : [full]
}
