import type { Army, Condition, ListedUnit, ScoringUnit } from '@/core/model/army'
import { groupBy } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import type { Loss } from '@/core/model/vocabulary'
import { scoringUnits } from '@/core/unit-points/scoring-units'
import { canBeHalved, halfThreshold, hasFled, sizeOf } from '@/core/unit-points/unit'
import { numberText, t } from '../i18n'
import { dotted, shortened } from './names'

export function pointsText(cost: number): string {
  return t('battle.points', { count: cost })
}

function baseName({ as, names, cost }: ScoringUnit): string {
  const name = groupBy(names, (each) => each || undefined)
    .map((alike) => (alike.length > 1 ? `${alike.length} × ${alike[0]}` : alike[0]))
    .join(' + ')
  return names.some(Boolean)
    ? name
    : t('battle.unnamed', { cost: numberText(as === 'combat-squad' ? 2 * cost : cost) })
}

/** The name of the unit that each is, or is a part of. Those that would be alike are numbered. */
function wholeNames(units: readonly ScoringUnit[]): Map<ScoringUnit, string> {
  const names = new Map<ScoringUnit, string>()
  for (const alike of groupBy(units, baseName)) {
    const twins = groupBy(alike, ({ unit }) => unit)
    for (const [index, parts] of twins.entries()) {
      const name = baseName(parts[0]) + (twins.length > 1 ? ` #${index + 1}` : '')
      for (const unit of parts) names.set(unit, name)
    }
  }
  return names
}

/** The names of one army's units, with which part each is. */
export function unitNames(units: readonly ScoringUnit[]): Map<ScoringUnit, string> {
  return new Map(
    [...wholeNames(units)].map(([unit, name]) => {
      const { as, part = 0 } = unit
      return [unit, t(`battle.as-${as}`, { name, letter: 'AB'[part], number: part + 1 })]
    }),
  )
}

export interface NamedUnit {
  key: string
  name: string
  scoring: ScoringUnit
}

export function namedUnits(army: Army): NamedUnit[] {
  const units = army.units.flatMap(scoringUnits)
  const names = unitNames(units)
  return units.map((scoring) => ({
    key: `${scoring.unit} ${scoring.part}`,
    name: names.get(scoring) ?? '',
    scoring,
  }))
}

/** Without such a part, the name of the whole unit. */
export function unitNameIn(armies: readonly Army[], unit: Id | undefined, part?: number): string {
  const army = armies.find(({ units }) => units.some(({ id }) => id === unit))
  const all = army?.units.flatMap(scoringUnits) ?? []
  const parts = all.filter((each) => each.unit === unit)
  const named = parts.find((each) => each.part === part)
  return (named ? unitNames(all).get(named) : parts[0] && wholeNames(all).get(parts[0])) ?? ''
}

type Size = Pick<ScoringUnit, 'measure' | 'strength'>

/** "half at 3 of 5 lost" */
export function thresholdText({ as, measure, strength }: ScoringUnit): string | undefined {
  if (measure === 'unknown') return undefined
  if (measure === 'single' && (as === 'abandoned' || as === 'last-vehicle'))
    return t('battle.half-vehicle')
  if (!canBeHalved(strength)) return t('battle.noHalf')
  return t(`battle.half-${measure}`, { count: strength && halfThreshold(strength), strength })
}

export function countText({ measure, strength }: Size, { lost }: Condition): string | false {
  return (
    typeof lost === 'number' &&
    lost > 0 &&
    !!strength &&
    measure !== 'single' &&
    measure !== 'unknown' &&
    t(`battle.lost-${measure}`, { lost, count: strength })
  )
}

/** What has been noted beyond the one tap. */
export function conditionText(unit: ScoringUnit): string {
  const { fate } = unit.condition
  return dotted(countText(unit, unit.condition), fate && t(`battle.fates.${fate}`))
}

/** Why a unit gives what it does. */
export function reasonText(unit: ScoringUnit, loss: Loss | null): string {
  const { condition } = unit
  const counted = countText(unit, condition)
  const what =
    condition.fate && hasFled(condition)
      ? t(`battle.fates.${condition.fate}`)
      : counted || t(`battle.marked-${loss ?? 'intact'}`)
  const isRounded = loss === 'half' && unit.cost % 2 !== 0
  const gives = isRounded ? 'half-rounded' : (loss ?? 'intact')
  const reason = t(`battle.gives-${gives}`, { what, cost: pointsText(unit.cost) })
  return dotted(reason, condition.fate === 'excused' && t('battle.fates.excused'))
}

/** "10 models", "3 Wounds", or that the list does not say. */
export function sizeText(unit: ListedUnit): string {
  const { measure, strength } = unit.vehicles
    ? { measure: 'vehicles' as const, strength: unit.vehicles.length }
    : sizeOf(unit)
  return t(`battle.size-${measure}`, { count: strength ?? 1 })
}

export function armySizeText(units: number, cost: number): string {
  return dotted(t('armies.units', { count: units }), pointsText(cost))
}

/** "Blue's army", or only the name where it is long or there are more than two to choose from. */
export function armyChoiceText(name: string, choices: number): string {
  const isShort = choices <= 2 && shortened(name) === name
  return isShort ? t('armies.of', { player: name }) : shortened(name, 36)
}
