import * as v from 'valibot'
import { ActionSchema } from './action'
import { OBJECTION_CODES } from './codes'
import { EffectSchema } from './effects'
import { FiniteSchema, IdSchema, whole } from './values'

const StepSchema = v.object({
  id: IdSchema,
  action: ActionSchema,
  effects: v.array(EffectSchema),
  waived: v.array(v.picklist(OBJECTION_CODES)),
})

export const EntrySchema = v.variant('kind', [
  v.object({
    id: IdSchema,
    device: IdSchema,
    at: FiniteSchema,
    parent: v.nullable(IdSchema),
    kind: v.literal('act'),
    step: StepSchema,
  }),
  v.object({
    id: IdSchema,
    device: IdSchema,
    at: FiniteSchema,
    parent: v.nullable(IdSchema),
    kind: v.literal('correct'),
    subject: IdSchema,
    strike: v.array(IdSchema),
    replace: v.array(StepSchema),
    insert: v.optional(v.object({ before: IdSchema, step: StepSchema })),
  }),
  v.object({
    id: IdSchema,
    device: IdSchema,
    at: FiniteSchema,
    parent: v.nullable(IdSchema),
    kind: v.picklist(['undo', 'redo']),
    target: IdSchema,
  }),
  v.object({
    id: IdSchema,
    device: IdSchema,
    at: FiniteSchema,
    parent: v.nullable(IdSchema),
    kind: v.literal('secret'),
    player: IdSchema,
    event: v.picklist(['looked', 'pin-set', 'pin-removed']),
    round: whole(1),
  }),
])

export const SecretEventSchema = v.object({
  kind: v.literal('secret'),
  player: IdSchema,
  event: v.picklist(['looked', 'pin-set', 'pin-removed']),
  round: whole(1),
})

export const StampSchema = v.object({ id: IdSchema, device: IdSchema, at: FiniteSchema })
