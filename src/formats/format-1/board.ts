import * as v from 'valibot'
import { IdSchema, LabelSchema, whole } from './values'

const NeutralitySchema = v.variant('kind', [
  v.object({ kind: v.literal('friendly'), side: IdSchema, protector: v.optional(IdSchema) }),
  v.object({ kind: v.picklist(['strict', 'impassable']) }),
])

export const GeographySchema = v.object({
  city: v.optional(LabelSchema),
  aliases: v.optional(v.array(LabelSchema)),
  neutrality: v.optional(NeutralitySchema),
  neighbours: v.array(IdSchema),
  seaZones: v.array(whole(0)),
})

export const SeaZoneSchema = v.object({
  id: whole(0),
  convoy: v.boolean(),
  neighbours: v.array(whole(0)),
})

const HoldingSchema = v.object({
  by: v.picklist(['self', 'side']),
  needs: v.union([v.picklist(['all', 'each']), whole(1)]),
  places: v.array(IdSchema),
})

export const ObjectiveSchema = v.object({
  id: IdSchema,
  player: IdSchema,
  amount: whole(0),
  reward: v.picklist(['each-turn', 'once', 'free-units']),
  atWarWithAny: v.optional(v.array(IdSchema)),
  atPeaceWith: v.optional(v.array(IdSchema)),
  holdings: v.array(HoldingSchema),
  ask: v.optional(v.object({ initially: v.boolean(), untrueOnTaking: v.optional(IdSchema) })),
})

export const WarSchema = v.tuple([IdSchema, IdSchema])
