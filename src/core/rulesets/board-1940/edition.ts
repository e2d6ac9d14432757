import * as v from 'valibot'
import { NeutralitySchema, WarSchema } from '../../model/board'
import { RulesetSchema, TargetSchema } from '../../model/ruleset'
import { IdSchema, LabelSchema, whole } from '../../model/values'

/** What the printed games say of a place, over what the board does. */
export const PlaceRowsSchema = v.record(
  IdSchema,
  v.partial(
    v.object({
      /** Europe, unless it says otherwise. */
      half: v.picklist(['pacific', 'both']),
      isIsland: v.literal(true),
      complex: IdSchema,
      /** A victory city. */
      city: LabelSchema,
      owner: v.nullable(IdSchema),
      neutrality: NeutralitySchema,
    }),
  ),
)

/** One printed game, as the `edition.json` in its folder states it. */
export const EditionSchema = v.object({
  halves: v.array(IdSchema),
  /** The economies, in turn order. */
  treasuries: v.record(IdSchema, whole(0)),
  /** Those that differ from the usual ones. */
  capitals: v.optional(v.record(IdSchema, IdSchema)),
  wars: v.array(WarSchema),
  /** Who may take Dutch land in peace. */
  takesDutch: v.array(IdSchema),
  mobilisation: v.optional(v.object({ player: IdSchema, places: v.array(IdSchema) })),
  hasResearch: v.optional(v.literal(true)),
  neutralsStandAlone: v.optional(v.literal(true)),
  places: v.optional(PlaceRowsSchema),
  targets: v.array(TargetSchema),
  /** Those of `printed.json` and the board, by id. */
  objectives: v.array(IdSchema),
  /** Those that no other game has. */
  ownObjectives: RulesetSchema.entries.objectives,
  grants: RulesetSchema.entries.grants,
})
export type Edition = v.InferOutput<typeof EditionSchema>
