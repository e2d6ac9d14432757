import * as v from 'valibot'
import { useDraft, type Draft } from '@/app/drafts'
import { t } from '@/app/i18n'
import { NOTHING_LEFT_OVER, ReadingSchema, tidy, type Reading } from '@/army-lists/reading'
import { ArmyListSchema, ProfileSchema, type ArmyList } from '@/core/model/army'
import type { Kept } from '@/storage/shelves'

export const LIBRARY_SCOPE = 'armies'
export const INTAKE_KEY = 'army-review'

/** A list on its way in: its text, what was read from it, and a unit that is being typed. */
const IntakeSchema = v.object({
  text: v.optional(v.string()),
  reading: ReadingSchema,
  newUnit: v.optional(ProfileSchema),
  /** The list that this one took the place of, which can be gone back to. */
  earlier: v.optional(ReadingSchema),
})
export type Intake = v.InferOutput<typeof IntakeSchema>

export function blankReading(): Reading {
  return { format: 'typed', name: '', units: [], ...NOTHING_LEFT_OVER }
}

/** Changes to an army of the library are a draft apart from a new list, and from other armies'. */
export function intakeKey(kept?: Kept<ArmyList>): string {
  return kept ? `army-${kept.id}-${kept.updatedAt}` : INTAKE_KEY
}

export function useIntake(scope: string, kept?: Kept<ArmyList>): Draft<Intake> {
  const blank = { reading: kept ? readingOf(kept.item) : blankReading() }
  return useDraft(scope, intakeKey(kept), IntakeSchema, () => blank)
}

export function readingOf(list: ArmyList): Reading {
  return { ...blankReading(), ...list, units: list.units.map((unit) => ({ ...unit, guesses: [] })) }
}

/** The army without the doubts. Undefined while it has no unit. */
export function listOf({ name, limit, units }: Reading): ArmyList | undefined {
  if (units.length === 0) return undefined
  return v.parse(ArmyListSchema, { name: tidy(name) || t('review.unnamed'), limit, units })
}
