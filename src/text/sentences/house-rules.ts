import type { Conflict } from '@/core/house-rules/conflicts'
import type { Setting, Subject } from '@/core/house-rules/setting'
import type { Difference } from '@/core/house-rules/settings'
import type { Value } from '@/core/model/saved-items'
import { TERRAINS } from '@/core/model/vocabulary'
import { numberText, t, textIn } from '../i18n'
import { buildingText } from './buildings'
import type { Names } from './names'
import { objectiveTitle } from './objectives'
import { targetText } from './targets'
import { unitText } from './units'

function subjectText({ kind, id }: Subject, names: Names): string {
  switch (kind) {
    case 'unit':
      return unitText(id)
    case 'terrain':
      return id === 'coastal' ? t('reference.coast') : t(`terrain.${id}`)
    case 'base':
      return id === 'carrier' ? unitText(id) : t(`settlements.${id}`)
    case 'building':
      return buildingText(id)
    case 'bomber':
      return t(`raid.${id}`)
    case 'objective':
      return objectiveTitle(id)
    case 'target':
      return targetText(id)
    case 'side':
      return names.side(id).side
    case 'player':
      return names.power(id)
  }
}

export function settingLabel({ name, subject }: Setting, names: Names): string {
  return subject
    ? textIn('house.of.*', name, { subject: subjectText(subject, names) })
    : textIn('house.labels.*', name)
}

export function optionText({ name, input }: Setting, option: string): string {
  if (!('of' in input)) return textIn('house.options.*', `${name}.${option}`)
  if (input.of === 'unit') return unitText(option)
  const terrain = TERRAINS.find((each) => each === option)
  return terrain ? t(`terrain.${terrain}`) : option
}

export function valueText(setting: Setting, value: Value | undefined): string {
  const { input } = setting
  if (Array.isArray(value))
    return value.map((each) => optionText(setting, each)).join(', ') || t('house.none')
  if (typeof value === 'string') return optionText(setting, value)
  if (typeof value === 'number' && !(value === 0 && input.kind === 'number' && input.canBeOff))
    return numberText(value)
  return t(value ? 'house.on' : 'house.off')
}

/** "10 → 15" */
export function differenceText({ setting, from, to }: Difference): string {
  // A whole order twice over would be a wall of names.
  if (from === undefined || setting.input.kind === 'order') return valueText(setting, to)
  return t('common.change', { from: valueText(setting, from), to: valueText(setting, to) })
}

export function conflictText({ code, values: [first, second] }: Conflict): string {
  return t(`house.conflicts.${code}`, { first, second })
}

export function differenceLine(difference: Difference, names: Names): string {
  return `${settingLabel(difference.setting, names)} ${differenceText(difference)}`
}
