import * as v from 'valibot'
import { ArmySchema, FixtureSchema, MissionSchema } from './army'
import { GeographySchema, WarSchema } from './board'
import { COLOURS, PLACE_KINDS } from './codes'
import { ClaimSchema, VictorySchema } from './result'
import { RulesetSchema } from './rules'
import { IdSchema, LabelSchema, NameSchema, NamedSideSchema, whole } from './values'

const PlayerSetupSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  colour: v.picklist(COLOURS),
  side: IdSchema,
  treasury: whole(0, 9999),
  bid: v.optional(whole(0, 9999)),
  playedBy: v.optional(LabelSchema),
  person: v.optional(IdSchema),
  partOf: v.optional(IdSchema),
  powerName: v.optional(NameSchema),
  half: v.optional(IdSchema),
  isAbsent: v.optional(v.literal(true)),
  technologies: v.optional(v.array(IdSchema)),
})

export const PlaceSetupSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  kind: v.picklist(PLACE_KINDS),
  value: whole(0, 99),
  coast: v.boolean(),
  objective: v.optional(whole(0, 99)),
  originalOwner: v.nullable(IdSchema),
  owner: v.nullable(IdSchema),
  buildings: v.array(IdSchema),
  damage: v.optional(v.array(v.object({ building: IdSchema, points: whole(0, 9999) }))),
  geography: v.optional(GeographySchema),
})

export const SetupSchema = v.object({
  players: v.pipe(v.array(PlayerSetupSchema), v.minLength(2)),
  places: v.array(PlaceSetupSchema),
  sides: v.optional(v.array(NamedSideSchema)),
  wars: v.optional(v.array(WarSchema)),
  start: v.optional(v.object({ round: whole(1, 999), player: IdSchema })),
  claimed: v.optional(v.array(IdSchema)),
  claims: v.optional(v.array(ClaimSchema)),
  victory: v.optional(VictorySchema),
  armies: v.optional(v.array(ArmySchema)),
  limitAgreed: v.optional(v.boolean()),
  mission: v.optional(MissionSchema),
  fixture: v.optional(FixtureSchema),
})

export const GameSchema = v.object({
  id: IdSchema,
  format: v.literal(2),
  rules: RulesetSchema,
  setup: SetupSchema,
})

export const PlaceFactsSchema = v.object({
  name: NameSchema,
  kind: v.picklist(PLACE_KINDS),
  value: whole(0, 99),
  coast: v.boolean(),
  objective: v.optional(whole(0, 99)),
  originalOwner: v.nullable(IdSchema),
})
