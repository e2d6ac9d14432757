import * as v from 'valibot'
import { useDraft, type Draft } from '@/app/drafts'
import { t } from '@/app/i18n'
import { NOTHING_LEFT_OVER, ReadingSchema, tidy, type Reading } from '@/army-lists/reading'
import { ArmyListSchema, type ArmyList } from '@/core/model/army'
import { IdSchema } from '@/core/model/values'

export const LIBRARY_SCOPE = 'armies'
export const INTAKE_KEY = 'army-review'

/** A list under review. `keptAs` is the army of the library that it would replace. */
const IntakeSchema = v.object({ reading: ReadingSchema, keptAs: v.optional(IdSchema) })
export type Intake = v.InferOutput<typeof IntakeSchema>

export function blankReading(): Reading {
  return { format: 'typed', name: '', units: [], ...NOTHING_LEFT_OVER }
}

export function useIntake(scope: string): Draft<Intake> {
  return useDraft(scope, INTAKE_KEY, IntakeSchema, () => ({ reading: blankReading() }))
}

export function readingOf(list: ArmyList): Reading {
  return { ...blankReading(), ...list, units: list.units.map((unit) => ({ ...unit, guesses: [] })) }
}

/** The army without the doubts. Undefined while it has no unit. */
export function listOf({ name, limit, units }: Reading): ArmyList | undefined {
  if (units.length === 0) return undefined
  return v.parse(ArmyListSchema, { name: tidy(name) || t('review.unnamed'), limit, units })
}
