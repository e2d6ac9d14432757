import * as v from 'valibot'
import { ObjectiveSchema, SeaZoneSchema } from './board'
import {
  BATTLE_SIDES,
  BOMBER_KINDS,
  CAPTURE_DESTROYS,
  DOMAINS,
  FACILITY_KINDS,
  INCOME_SOURCES,
  LIBERATIONS,
  ON_THE_LINE,
  PLACE_KINDS,
  RESPONSE_TIMES,
  ROUND_WORDS,
  RULESET_IDS,
  SETTLEMENTS,
  TERRAINS,
  UNSPENT,
  WIN_TIMES,
} from './codes'
import { IdSchema, LIMITS, tableOf, whole } from './values'

const size = (least: number): v.GenericSchema<number> => whole(least, LIMITS.size)

const UnitTypeSchema = v.object({
  id: IdSchema,
  domain: v.picklist(DOMAINS),
  cost: whole(0),
  stats: v.optional(tableOf(['attack', 'defence', 'move', 'hitPoints'], size(0))),
})

const LevySchema = v.object({
  player: IdSchema,
  units: v.array(IdSchema),
  supplied: v.object({ units: v.array(IdSchema), route: v.array(IdSchema) }),
})

const ProductionSchema = v.object({
  units: v.array(UnitTypeSchema),
  spendingCap: v.optional(whole(0)),
  placed: v.picklist(['at-once', 'last']),
  levies: v.optional(v.array(LevySchema)),
})

const FacilitySchema = v.object({
  cost: whole(0),
  slots: size(0),
  builds: v.variant('kind', [
    v.object({ kind: v.literal('unit'), unit: IdSchema }),
    v.object({ kind: v.literal('domain'), domain: v.picklist(DOMAINS) }),
  ]),
  needs: v.optional(v.picklist(['income', 'coast'])),
})

export const BuildingsSchema = v.object({
  factory: v.object({ slots: size(0), maxDamage: size(1) }),
  facilities: tableOf(FACILITY_KINDS, FacilitySchema),
  campIncome: whole(0),
  deactivatedAt: size(1),
  destroyedAt: size(1),
  repairCost: whole(0),
  rangeBonus: whole(0),
  capture: v.object({
    lootLimit: whole(0),
    factoryDamage: whole(0),
    facilityDamage: whole(0),
    destroys: v.picklist(CAPTURE_DESTROYS),
    liberation: v.picklist(LIBERATIONS),
  }),
  bombing: v.object({ bonus: tableOf(BOMBER_KINDS, whole(0)), defenceHitsOn: whole(0) }),
})

const StackingSchema = v.object({ hex: size(0), hexside: size(0) })

const BlocksSchema = v.object({
  fullSteps: size(1),
  stacking: v.object({
    terrain: tableOf(TERRAINS, StackingSchema),
    coastal: StackingSchema,
    city: size(0),
    town: size(0),
  }),
  basing: tableOf([...SETTLEMENTS, 'carrier'], size(0)),
  armor: v.object({
    unit: IdSchema,
    firepower: whole(0),
    openFirepower: whole(0),
    openTerrain: v.array(v.picklist(TERRAINS)),
  }),
  combatTurns: size(1),
  firing: v.object({
    order: v.array(IdSchema),
    elite: v.array(IdSchema),
    bombers: v.array(IdSchema),
    fighters: v.array(IdSchema),
    first: v.picklist(BATTLE_SIDES),
  }),
  response: v.object({ when: v.picklist(RESPONSE_TIMES), units: v.array(IdSchema) }),
})

const UnitPointsSchema = v.object({
  pointLimit: whole(1),
  marginPercent: whole(0, 100),
  onTheLine: v.picklist(ON_THE_LINE),
  bonusPerCityValue: v.optional(whole(0)),
})

const EndingSchema = v.variant('kind', [
  v.object({ kind: v.literal('last-round'), round: size(1) }),
  v.object({ kind: v.literal('last-city') }),
  v.object({ kind: v.literal('running-total') }),
  v.object({ kind: v.literal('enemy-cities'), cities: size(1) }),
  v.object({
    kind: v.literal('victory-points'),
    target: whole(1),
    perEnemyCity: whole(0),
    perCityValue: whole(0),
    perBlock: whole(0),
  }),
  v.object({
    kind: v.literal('victory-cities'),
    targets: v.array(v.object({ side: IdSchema, cities: size(1) })),
  }),
])

const TurnsSchema = v.object({
  counted: v.picklist(ROUND_WORDS),
  order: v.variant('kind', [
    v.object({ kind: v.literal('fixed') }),
    v.object({ kind: v.literal('initiative'), dice: size(1) }),
  ]),
  winCounts: v.picklist(WIN_TIMES),
})

const TreasurySchema = v.object({
  currency: v.picklist(['pp', 'ipc']),
  income: v.picklist(INCOME_SOURCES),
  unspent: v.picklist(UNSPENT),
})

export const RulesetSchema = v.object({
  id: v.picklist(RULESET_IDS),
  turns: v.optional(TurnsSchema),
  treasury: v.optional(TreasurySchema),
  places: v.optional(v.object({ kinds: v.array(v.picklist(PLACE_KINDS)) })),
  board: v.optional(v.object({ seaZones: v.array(SeaZoneSchema), landingRange: size(0) })),
  buildings: v.optional(BuildingsSchema),
  production: v.optional(ProductionSchema),
  objectives: v.optional(v.array(ObjectiveSchema)),
  wars: v.optional(
    v.object({ declarations: v.array(v.object({ player: IdSchema, fromRound: whole(1) })) }),
  ),
  blocks: v.optional(BlocksSchema),
  armies: v.optional(v.object({})),
  unitPoints: v.optional(UnitPointsSchema),
  endings: v.optional(v.array(EndingSchema)),
  dormant: v.optional(
    v.object({
      objectives: v.optional(v.array(ObjectiveSchema)),
      levies: v.optional(v.array(LevySchema)),
    }),
  ),
})

export const SectionsSchema = v.omit(RulesetSchema, ['id'])
export const SECTIONS = v.keyof(SectionsSchema).options
