import * as v from 'valibot'
import { ArmySchema } from './army'
import { GeographySchema, WarSchema } from './board'
import { BUILDING_KINDS, COLOURS, PLACE_KINDS } from './codes'
import { IdSchema, LabelSchema, LIMITS, NameSchema, whole } from './values'

const NamedSideSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  colour: v.picklist(COLOURS),
  plural: v.boolean(),
})

const PlayerSetupSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  colour: v.picklist(COLOURS),
  side: IdSchema,
  treasury: whole(0, LIMITS.amount),
  bid: v.optional(whole(0, LIMITS.amount)),
  playedBy: v.optional(LabelSchema),
})

export const PlaceFactsSchema = v.object({
  name: NameSchema,
  kind: v.picklist(PLACE_KINDS),
  value: whole(0, LIMITS.placeValue),
  coast: v.boolean(),
  objective: v.optional(whole(0, LIMITS.count)),
  originalOwner: v.nullable(IdSchema),
})

export const PlaceSetupSchema = v.object({
  id: IdSchema,
  ...PlaceFactsSchema.entries,
  owner: v.nullable(IdSchema),
  buildings: v.array(v.picklist(BUILDING_KINDS)),
  geography: v.optional(GeographySchema),
})

export const SetupSchema = v.object({
  players: v.pipe(v.array(PlayerSetupSchema), v.minLength(2)),
  places: v.array(PlaceSetupSchema),
  sides: v.optional(v.array(NamedSideSchema)),
  wars: v.optional(v.array(WarSchema)),
  start: v.optional(v.object({ round: whole(1, LIMITS.round), player: IdSchema })),
  claimed: v.optional(v.array(IdSchema)),
  armies: v.optional(v.array(ArmySchema)),
  limitAgreed: v.optional(v.boolean()),
})
