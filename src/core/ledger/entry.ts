import * as v from 'valibot'
import { ActionSchema } from '../actions/action'
import { OBJECTION_CODES } from '../model/decision'
import { EffectSchema } from '../model/effect'
import { FiniteSchema, IdSchema, whole, type Id } from '../model/values'

const StepSchema = v.object({
  id: IdSchema,
  action: ActionSchema,
  effects: v.array(EffectSchema),
  waived: v.array(v.picklist(OBJECTION_CODES)),
})
export type Step = v.InferOutput<typeof StepSchema>

/** What the core cannot make for itself. `at` is only for showing. */
export const StampSchema = v.object({
  id: IdSchema,
  device: IdSchema,
  at: FiniteSchema,
})
export type Stamp = v.InferOutput<typeof StampSchema>

/** What happened to a player's secret orders. It changes no table, so it cannot be undone or deleted. */
export const SecretEventSchema = v.object({
  kind: v.literal('secret'),
  player: IdSchema,
  event: v.picklist(['looked', 'pin-set', 'pin-removed']),
  round: whole(1),
})
export type SecretEvent = v.InferOutput<typeof SecretEventSchema>

/** `parent` orders the entries. */
const link = { ...StampSchema.entries, parent: v.nullable(IdSchema) }

export const EntrySchema = v.variant('kind', [
  v.object({ ...link, kind: v.literal('act'), step: StepSchema }),
  v.object({
    ...link,
    kind: v.literal('correct'),
    /** The step that the players struck, edited or inserted. The rest follows from it. */
    subject: IdSchema,
    strike: v.array(IdSchema),
    replace: v.array(StepSchema),
    insert: v.optional(v.object({ before: IdSchema, step: StepSchema })),
  }),
  v.object({ ...link, kind: v.picklist(['undo', 'redo']), target: IdSchema }),
  v.object({ ...link, ...SecretEventSchema.entries }),
])
export type Entry = v.InferOutput<typeof EntrySchema>
export type CorrectEntry = Extract<Entry, { kind: 'correct' }>
export type UndoableEntry = Extract<Entry, { kind: 'act' | 'correct' }>

/** How many of the entries, from the first, follow one from another with no id used twice. */
export function chainLength(entries: readonly Entry[], from: string | null = null): number {
  const seen = new Set<string>()
  const broken = entries.findIndex(({ id, parent }, index) => {
    const isRepeat = seen.has(id)
    seen.add(id)
    return isRepeat || parent !== (entries[index - 1]?.id ?? from)
  })
  return broken < 0 ? entries.length : broken
}

/** An entry that a merge has carried over has its tap's id, and then a tilde and the merge's mark. */
export function tapIdOf(entryId: Id): Id {
  return entryId.replace(/(?!^)~.*/, '').slice(0, 55)
}
