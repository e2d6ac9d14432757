import * as v from 'valibot'
import { ArmySchema } from './army'
import { GeographySchema, WarSchema } from './board'
import { LIMITS } from './limits'
import { FixtureSchema, MissionSchema } from './mission'
import { NamedSideSchema } from './named-side'
import { ClaimSchema, VictorySchema } from './result'
import type { Ruleset } from './ruleset'
import { IdSchema, LabelSchema, NameSchema, whole } from './values'
import { COLOURS, PLACE_KINDS } from './vocabulary'

const PlayerSetupSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  colour: v.picklist(COLOURS),
  side: IdSchema,
  treasury: whole(0, LIMITS.amount),
  bid: v.optional(whole(0, LIMITS.amount)),
  /** The person who plays a power. */
  playedBy: v.optional(LabelSchema),
  /** Who that is among the people that the phone remembers, until the seat is named anew. */
  person: v.optional(IdSchema),
  /** A further economy of that player's power. It has no turn of its own. */
  partOf: v.optional(IdSchema),
  /** The name of the whole power, where `name` is that of its first economy. */
  powerName: v.optional(NameSchema),
  /** The half of the board whose conquests go to this economy. */
  half: v.optional(IdSchema),
  /** It owns places and can be at war, but has no turn, no capital and no money. */
  isAbsent: v.optional(v.literal(true)),
  technologies: v.optional(v.array(IdSchema)),
})
export type PlayerSetup = v.InferOutput<typeof PlayerSetupSchema>

/** What a place is, as opposed to who holds it and what stands in it. */
export const PlaceFactsSchema = v.object({
  name: NameSchema,
  kind: v.picklist(PLACE_KINDS),
  value: whole(0, LIMITS.placeValue),
  coast: v.boolean(),
  /** The victory points for holding it. */
  objective: v.optional(whole(0, LIMITS.count)),
  originalOwner: v.nullable(IdSchema),
})
export type PlaceFacts = v.InferOutput<typeof PlaceFactsSchema>

export const PlaceSetupSchema = v.object({
  id: IdSchema,
  ...PlaceFactsSchema.entries,
  owner: v.nullable(IdSchema),
  buildings: v.array(IdSchema),
  /** What its buildings had suffered, in a game that is taken over. */
  damage: v.optional(v.array(v.object({ building: IdSchema, points: whole(0, LIMITS.amount) }))),
  geography: v.optional(GeographySchema),
})
export type PlaceSetup = v.InferOutput<typeof PlaceSetupSchema>

/** Players are listed in turn order. Those with the same `side` are a team. */
export const SetupSchema = v.object({
  players: v.pipe(v.array(PlayerSetupSchema), v.minLength(2)),
  places: v.array(PlaceSetupSchema),
  sides: v.optional(v.array(NamedSideSchema)),
  wars: v.optional(v.array(WarSchema)),
  /** For taking over a game that is already under way. */
  start: v.optional(v.object({ round: whole(1, LIMITS.round), player: IdSchema })),
  /** The objectives that pay once, and had done so by then. */
  claimed: v.optional(v.array(IdSchema)),
  /** The ways to win that were already met by then: those that still have to be held, or one that counts. */
  claims: v.optional(v.array(ClaimSchema)),
  victory: v.optional(VictorySchema),
  /** Those that a rematch starts with. */
  armies: v.optional(v.array(ArmySchema)),
  limitAgreed: v.optional(v.boolean()),
  mission: v.optional(MissionSchema),
  fixture: v.optional(FixtureSchema),
})
export type Setup = v.InferOutput<typeof SetupSchema>

/** A ruleset's standard game. */
export interface Standard {
  rules: Ruleset
  setup: Setup
}
