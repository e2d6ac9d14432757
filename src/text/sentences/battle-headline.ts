import type { Action } from '@/core/actions/action'
import type { Played } from '@/core/ledger/course'
import { findById } from '@/core/model/lists'
import { findScoringUnit, findUnit } from '@/core/queries/armies'
import { isWrecked, lossOfUnit } from '@/core/unit-points/scoring-units'
import { sizeOf } from '@/core/unit-points/unit'
import { numberText, t } from '../i18n'
import { conditionText, countText, unitNameIn } from './army-units'
import { namesIn } from './names'

type UnitWords = { player: string; unit: string }

function unitWords({ before, after }: Played, id: string | undefined, part?: number): UnitWords {
  const state = findUnit(before, id) ? before : after
  const owner = findUnit(state, id)?.army.player ?? null
  return { player: namesIn(after).player(owner), unit: unitNameIn(state.armies, id, part) }
}

export function markHeadline(
  action: Extract<Action, { kind: 'mark-unit' | 'quick-score' }>,
  played: Played,
): string {
  const part = action.kind === 'mark-unit' ? action.part : undefined
  return t(`headline.mark-${action.loss ?? 'intact'}`, unitWords(played, action.unit, part))
}

/** The headline of any other action on an army. Undefined for the rest. */
export function battleHeadline(action: Action, played: Played): string | undefined {
  const { before, after } = played
  const names = namesIn(after)
  const about = (id: string | undefined, part?: number): UnitWords => unitWords(played, id, part)

  switch (action.kind) {
    case 'field-army':
      return t(`headline.${action.kind}`, {
        player: names.player(action.player),
        army: action.list.name,
      })
    case 'remove-army':
      return t(`headline.${action.kind}`, {
        army: names.of(findById(before.armies, action.army)?.name ?? ''),
      })
    case 'agree-limit':
      return t(`headline.${action.kind}`, { limit: numberText(action.limit) })
    case 'count-losses': {
      const { part } = action
      const squadron = findUnit(after, action.unit)?.unit
      const vehicle = squadron?.kind === 'squadron' && squadron.vehicles[part ?? -1]
      if (vehicle && !findScoringUnit(after, action.unit, part)) {
        const noted =
          countText(sizeOf(vehicle.profile), vehicle.condition) ||
          t(`battle.mark-${isWrecked(vehicle) ? 'destroyed' : 'intact'}`)
        return t('headline.count-vehicle', {
          ...about(action.unit),
          number: (part ?? 0) + 1,
          noted,
        })
      }
      const unit = findScoringUnit(after, action.unit, part)
      const noted =
        (unit && conditionText(unit)) ||
        t(`battle.marked-${(unit && lossOfUnit(unit)) ?? 'intact'}`)
      return t(`headline.${action.kind}`, { ...about(action.unit, part), noted })
    }
    case 'combine-squads':
    case 'join-squadron':
      return t(`headline.${action.kind}`, { ...about(action.units[0]), count: action.units.length })
    case 'abandon-vehicle':
      return t(
        action.abandoned ? 'headline.abandon-vehicle' : 'headline.rejoin-vehicle',
        about(action.unit),
      )
    case 'remove-unit':
      return t(`headline.${action.kind}`, about(action.unit, action.part ?? undefined))
    case 'add-unit':
    case 'edit-unit':
    case 'split-squad':
    case 'declare-squadron':
    case 'separate-unit':
      return t(`headline.${action.kind}`, about(action.unit))
    default:
      return undefined
  }
}
