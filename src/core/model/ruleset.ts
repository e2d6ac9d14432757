import * as v from 'valibot'
import { ObjectiveSchema, SeaZoneSchema } from './board'
import { IdSchema, tableOf, whole } from './values'
import {
  BOMBER_KINDS,
  DOMAINS,
  FACILITY_KINDS,
  PLACE_KINDS,
  ROUND_WORDS,
  RULESET_IDS,
  SETTLEMENTS,
  TERRAINS,
} from './vocabulary'

/** For blocks, `cost` is the cost of one step. */
const UnitTypeSchema = v.object({
  id: IdSchema,
  domain: v.picklist(DOMAINS),
  cost: whole(0),
  stats: v.optional(tableOf(['attack', 'defence', 'move', 'hitPoints'], whole(0))),
})
export type UnitType = v.InferOutput<typeof UnitTypeSchema>

const LevySchema = v.object({
  player: IdSchema,
  units: v.array(IdSchema),
  /** What it may also buy while its side holds the whole route. */
  supplied: v.object({ units: v.array(IdSchema), route: v.array(IdSchema) }),
})
export type Levy = v.InferOutput<typeof LevySchema>

const ProductionSchema = v.object({
  units: v.array(UnitTypeSchema),
  spendingCap: v.optional(whole(0)),
  /** Units placed last stay an open order, which can be changed until the turn ends. */
  placed: v.picklist(['at-once', 'last']),
  levies: v.optional(v.array(LevySchema)),
})

const FacilitySchema = v.object({
  cost: whole(0),
  slots: whole(0),
  builds: v.variant('kind', [
    v.object({ kind: v.literal('unit'), unit: IdSchema }),
    v.object({ kind: v.literal('domain'), domain: v.picklist(DOMAINS) }),
  ]),
  needs: v.optional(v.picklist(['income', 'coast'])),
})

const BuildingsSchema = v.object({
  factory: v.object({ slots: whole(0), maxDamage: whole(1) }),
  facilities: tableOf(FACILITY_KINDS, FacilitySchema),
  deactivatedAt: whole(1),
  destroyedAt: whole(1),
  repairCost: whole(0),
  rangeBonus: whole(0),
  capture: v.object({ lootLimit: whole(0), facilityDamage: whole(0) }),
  bombing: v.object({ bonus: tableOf(BOMBER_KINDS, whole(0)), defenceHitsOn: whole(0) }),
})
export type BuildingRules = v.InferOutput<typeof BuildingsSchema>

const StackingSchema = v.object({ hex: whole(0), hexside: whole(0) })

const BlocksSchema = v.object({
  fullSteps: whole(1),
  stacking: v.object({
    terrain: tableOf(TERRAINS, StackingSchema),
    coastal: StackingSchema,
    city: whole(0),
    town: whole(0),
  }),
  basing: tableOf([...SETTLEMENTS, 'carrier'], whole(0)),
  armor: v.object({
    firepower: whole(0),
    openFirepower: whole(0),
    openTerrain: v.array(v.picklist(TERRAINS)),
  }),
  combatTurns: whole(1),
})
export type BlockRules = v.InferOutput<typeof BlocksSchema>

const UnitPointsSchema = v.object({
  pointLimit: whole(1),
  marginPercent: whole(0, 100),
  onTheLine: v.picklist(['wins', 'draws']),
  bonusPerCityValue: v.optional(whole(0)),
})
export type UnitPointRules = v.InferOutput<typeof UnitPointsSchema>

const EndingSchema = v.variant('kind', [
  v.object({ kind: v.literal('last-round'), round: whole(1) }),
  v.object({ kind: v.literal('last-city') }),
  v.object({
    kind: v.literal('victory-cities'),
    targets: v.array(v.object({ side: IdSchema, cities: whole(1) })),
  }),
])
export type Ending = v.InferOutput<typeof EndingSchema>

/** An absent section is an absent mechanism. `id` only names the ruleset: no rule may ask for it. */
export const RulesetSchema = v.object({
  id: v.picklist(RULESET_IDS),
  turns: v.optional(
    v.object({ counted: v.picklist(ROUND_WORDS), order: v.object({ kind: v.literal('fixed') }) }),
  ),
  treasury: v.optional(v.object({ currency: v.picklist(['pp', 'ipc']) })),
  places: v.optional(v.object({ kinds: v.array(v.picklist(PLACE_KINDS)) })),
  board: v.optional(v.object({ seaZones: v.array(SeaZoneSchema), landingRange: whole(0) })),
  buildings: v.optional(BuildingsSchema),
  production: v.optional(ProductionSchema),
  objectives: v.optional(v.array(ObjectiveSchema)),
  wars: v.optional(
    v.object({ declarations: v.array(v.object({ player: IdSchema, fromRound: whole(1) })) }),
  ),
  blocks: v.optional(BlocksSchema),
  /** Armies that come from lists. It has no number of its own. */
  armies: v.optional(v.object({})),
  unitPoints: v.optional(UnitPointsSchema),
  endings: v.optional(v.array(EndingSchema)),
})
export type Ruleset = v.InferOutput<typeof RulesetSchema>
export type Section = Exclude<keyof Ruleset, 'id'>

export function hasSections(rules: Ruleset, sections: readonly Section[]): boolean {
  return sections.every((section) => rules[section] !== undefined)
}
