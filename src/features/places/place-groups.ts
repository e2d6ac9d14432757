import { groupBy } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Place } from '@/core/model/state'
import type { Target } from '@/core/queries/targets'
import { t } from '@/text/i18n'

export interface PlaceGroup {
  heading?: string
  places: Place[]
  /** They are seldom wanted, so a long list of them waits behind a button. */
  isRemote?: boolean
}

/** Only a board tells how near a place is. */
export function byReach(rules: Ruleset, targets: readonly Target[]): PlaceGroup[] {
  return groupBy(targets, ({ reach }) => reach).map((group) => ({
    heading: rules.board && t(`reach.${group[0].reach}`),
    isRemote: !!rules.board && ['distant', 'strict'].includes(group[0].reach),
    places: group.map(({ place }) => place),
  }))
}
