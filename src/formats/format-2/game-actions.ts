import * as v from 'valibot'
import { PLACE_KINDS } from './codes'
import { PlaceSetupSchema } from './setup'
import { ChangesSchema, IdSchema, LabelSchema, NameSchema, NoteSchema, whole } from './values'

export const ChangeRulesSchema = v.object({
  kind: v.literal('change-rules'),
  changes: ChangesSchema,
})

export const AddBonusSchema = v.object({
  kind: v.literal('add-bonus'),
  bonus: v.object({
    id: IdSchema,
    side: IdSchema,
    points: whole(-9999, 9999),
    label: v.optional(LabelSchema),
  }),
})

export const RemoveBonusSchema = v.object({ kind: v.literal('remove-bonus'), bonus: IdSchema })

const NumberTargetSchema = v.variant('number', [
  v.object({ number: v.picklist(['treasury', 'income']), player: IdSchema }),
  v.object({ number: v.literal('damage'), place: IdSchema, building: IdSchema }),
  v.object({ number: v.picklist(['round', 'last-round', 'point-limit']) }),
  v.object({ number: v.picklist(['running-total', 'victory-points']), side: IdSchema }),
  v.object({ number: v.literal('victory-cities'), side: v.optional(IdSchema) }),
])

export const SetNumberSchema = v.object({
  kind: v.literal('set-number'),
  target: NumberTargetSchema,
  value: whole(0),
  note: NoteSchema,
})

export const RenamePlayerSchema = v.object({
  kind: v.literal('rename-player'),
  player: IdSchema,
  name: LabelSchema,
})

export const SeatPlayerSchema = v.object({
  kind: v.literal('seat-player'),
  player: IdSchema,
  playedBy: v.optional(LabelSchema),
})

export const GiveTurnSchema = v.object({ kind: v.literal('give-turn'), player: IdSchema })

export const AddPlaceSchema = v.object({ kind: v.literal('add-place'), place: PlaceSetupSchema })

const PlaceChangesSchema = v.object({
  name: v.optional(NameSchema),
  kind: v.optional(v.picklist(PLACE_KINDS)),
  value: v.optional(whole(0, 99)),
  coast: v.optional(v.boolean()),
  objective: v.optional(v.optional(whole(0, 99))),
  originalOwner: v.optional(v.nullable(IdSchema)),
  owner: v.optional(v.nullable(IdSchema)),
  buildings: v.optional(v.array(IdSchema)),
})

export const EditPlaceSchema = v.object({
  kind: v.literal('edit-place'),
  place: IdSchema,
  changes: PlaceChangesSchema,
  note: NoteSchema,
})

export const FinishSchema = v.object({
  kind: v.literal('finish'),
  concededTo: v.optional(IdSchema),
})

export const ReopenSchema = v.object({ kind: v.literal('reopen') })
