import * as v from 'valibot'
import { BUILDING_KINDS, GAME_NUMBERS, SCORE_NUMBERS } from './codes'
import { ChangesSchema } from './saved-items'
import { PlaceSetupSchema } from './setup'
import { IdSchema, LabelSchema, NoteSchema, whole } from './values'

export const ChangeRulesSchema = v.object({
  kind: v.literal('change-rules'),
  changes: ChangesSchema,
})

const NumberTargetSchema = v.variant('number', [
  v.object({ number: v.picklist(['treasury', 'income']), player: IdSchema }),
  v.object({ number: v.literal('damage'), place: IdSchema, building: v.picklist(BUILDING_KINDS) }),
  v.object({ number: v.picklist(GAME_NUMBERS) }),
  v.object({ number: v.picklist(SCORE_NUMBERS), side: IdSchema }),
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
const PlaceChangesSchema = v.partial(v.omit(PlaceSetupSchema, ['id', 'geography']))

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
