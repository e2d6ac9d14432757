import type { Action } from '@/core/actions/action'
import type { Played } from '@/core/ledger/course'
import { findById } from '@/core/model/lists'
import { findScoringUnit, findUnit } from '@/core/queries/armies'
import { isWrecked, lossOfUnit } from '@/core/unit-points/scoring-units'
import { sizeOf } from '@/core/unit-points/unit'
import { numberText, t } from '../i18n'
import { conditionText, countText, unitNameIn } from './army-units'
import { namesIn } from './names'

/** The headline of an action on an army. Undefined for any other. */
export function battleHeadline(action: Action, { before, after }: Played): string | undefined {
  const names = namesIn(after)
  const say = (values: object, key: string = action.kind): string =>
    t(`headline.${key}`, { ...values })
  const about = (id: string | undefined, part?: number): object => {
    const state = findUnit(before, id) ? before : after
    const owner = findUnit(state, id)?.army.player ?? null
    return { player: names.player(owner), unit: unitNameIn(state.armies, id, part) }
  }

  switch (action.kind) {
    case 'field-army':
      return say({ player: names.player(action.player), army: action.list.name })
    case 'remove-army':
      return say({ army: names.of(findById(before.armies, action.army)?.name ?? '') })
    case 'agree-limit':
      return say({ limit: numberText(action.limit) })
    case 'mark-unit':
      return say(about(action.unit, action.part), `mark-${action.loss ?? 'intact'}`)
    case 'quick-score':
      return say(about(action.unit), `mark-${action.loss}`)
    case 'count-losses': {
      const { part } = action
      const squadron = findUnit(after, action.unit)?.unit
      const vehicle = squadron?.kind === 'squadron' && squadron.vehicles[part ?? -1]
      if (vehicle && !findScoringUnit(after, action.unit, part)) {
        const noted =
          countText(sizeOf(vehicle.profile), vehicle.condition) ||
          t(`battle.mark-${isWrecked(vehicle) ? 'destroyed' : 'intact'}`)
        return say({ ...about(action.unit), number: (part ?? 0) + 1, noted }, 'count-vehicle')
      }
      const unit = findScoringUnit(after, action.unit, part)
      const noted =
        (unit && conditionText(unit)) ||
        t(`battle.marked-${(unit && lossOfUnit(unit)) ?? 'intact'}`)
      return say({ ...about(action.unit, part), noted })
    }
    case 'combine-squads':
    case 'join-squadron':
      return say({ ...about(action.units[0]), count: action.units.length })
    case 'abandon-vehicle':
      return say(about(action.unit), action.abandoned ? action.kind : 'rejoin-vehicle')
    case 'remove-unit':
      return say(about(action.unit, action.part ?? undefined))
    case 'add-unit':
    case 'edit-unit':
    case 'split-squad':
    case 'declare-squadron':
    case 'separate-unit':
      return say(about(action.unit))
    default:
      return undefined
  }
}
