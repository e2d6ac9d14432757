import * as v from 'valibot'
import { IdSchema, LabelSchema, whole } from './values'

/** How a place behaves while nobody holds it. Taking a protector's ward means war with it. */
export const NeutralitySchema = v.variant('kind', [
  v.object({
    kind: v.literal('friendly'),
    side: IdSchema,
    protector: v.optional(IdSchema),
    /** The powers of that side that may take it, if not all may. */
    onlyFor: v.optional(v.array(IdSchema)),
  }),
  v.object({ kind: v.picklist(['strict', 'impassable']) }),
])
export type Neutrality = v.InferOutput<typeof NeutralitySchema>

/** What a printed board says of a place. Play never changes it. */
export const GeographySchema = v.object({
  city: v.optional(LabelSchema),
  isVictoryCity: v.optional(v.literal(true)),
  half: v.optional(IdSchema),
  isIsland: v.optional(v.literal(true)),
  aliases: v.optional(v.array(LabelSchema)),
  neutrality: v.optional(NeutralitySchema),
  neighbours: v.array(IdSchema),
  seaZones: v.array(whole(0)),
})
export type Geography = v.InferOutput<typeof GeographySchema>

export const SeaZoneSchema = v.object({
  id: whole(0),
  convoy: v.boolean(),
  neighbours: v.array(whole(0)),
})

/** `each` pays once for every place held; a number is how many of them must be held. */
const HoldingSchema = v.object({
  by: v.picklist(['self', 'side']),
  needs: v.union([v.picklist(['all', 'each']), whole(1)]),
  places: v.array(IdSchema),
})
export type Holding = v.InferOutput<typeof HoldingSchema>

/** A condition that depends on the pieces, and what on the books would show it to be untrue. */
const QuestionSchema = v.object({
  initially: v.boolean(),
  untrueOnTaking: v.optional(IdSchema),
  untrueOnLosing: v.optional(IdSchema),
  untrueOnAttacking: v.optional(IdSchema),
  /** A strict neutral that must not belong or lean to the enemy. */
  neutral: v.optional(IdSchema),
  /** Strict neutrals that can get an owner with no attack, as Mongolia can. */
  peaceable: v.optional(v.array(IdSchema)),
})

export const ObjectiveSchema = v.object({
  id: IdSchema,
  player: IdSchema,
  amount: whole(0),
  /** Free units are a reminder on the first liberation of the place: no money moves. */
  reward: v.picklist(['each-turn', 'once', 'free-units']),
  atWarWithAny: v.optional(v.array(IdSchema)),
  atPeaceWith: v.optional(v.array(IdSchema)),
  holdings: v.array(HoldingSchema),
  ask: v.optional(QuestionSchema),
})
export type Objective = v.InferOutput<typeof ObjectiveSchema>

/** The first is the one that began it. */
export const WarSchema = v.tuple([IdSchema, IdSchema])
export type War = v.InferOutput<typeof WarSchema>
