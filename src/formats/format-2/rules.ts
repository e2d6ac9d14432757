import * as v from 'valibot'
import { BuildingsSchema, ObjectiveSchema, ResearchSchema, SeaZoneSchema, WarSchema } from './board'
import {
  BATTLE_SIDES,
  DOMAINS,
  INCOME_SOURCES,
  ON_THE_LINE,
  PLACE_KINDS,
  RESPONSE_TIMES,
  ROUND_WORDS,
  TERRAINS,
  UNSPENT,
  WIN_TIMES,
} from './codes'
import { IdSchema, whole } from './values'

const TurnsSchema = v.object({
  counted: v.picklist(ROUND_WORDS),
  order: v.variant('kind', [
    v.object({ kind: v.literal('fixed') }),
    v.object({ kind: v.literal('initiative'), dice: whole(1, 999) }),
  ]),
  winCounts: v.picklist(WIN_TIMES),
})

const TreasurySchema = v.object({
  currency: v.picklist(['pp', 'ipc']),
  income: v.picklist(INCOME_SOURCES),
  unspent: v.picklist(UNSPENT),
})

const BoardSchema = v.object({
  seaZones: v.array(SeaZoneSchema),
  landingRange: whole(0, 999),
  neutralsStandAlone: v.optional(v.literal(true)),
})

const UnitTypeSchema = v.object({
  id: IdSchema,
  domain: v.picklist(DOMAINS),
  cost: whole(0),
  stats: v.optional(
    v.object({
      attack: whole(0, 999),
      defence: whole(0, 999),
      move: whole(0, 999),
      hitPoints: whole(0, 999),
    }),
  ),
  bestOf: v.optional(whole(1, 999)),
})

const LevySchema = v.object({
  player: IdSchema,
  units: v.array(IdSchema),
  supplied: v.object({ units: v.array(IdSchema), route: v.array(IdSchema) }),
  confinedTo: v.optional(v.array(IdSchema)),
})

const ProductionSchema = v.object({
  units: v.array(UnitTypeSchema),
  spendingCap: v.optional(whole(0)),
  placed: v.picklist(['at-once', 'last']),
  placementOff: v.optional(v.literal(true)),
  levies: v.optional(v.array(LevySchema)),
})

const GrantSchema = v.object({
  id: IdSchema,
  player: IdSchema,
  amount: whole(0),
  from: IdSchema,
  on: v.array(IdSchema),
})

const DeclarationSchema = v.object({
  player: IdSchema,
  fromRound: whole(1),
  on: v.optional(v.array(IdSchema)),
  provokedBy: v.optional(v.object({ places: v.array(IdSchema), wars: v.array(WarSchema) })),
})

const WarsSchema = v.object({
  declarations: v.array(DeclarationSchema),
  together: v.optional(v.array(IdSchema)),
  mobilisation: v.optional(v.object({ player: IdSchema, places: v.array(IdSchema) })),
})

const StackingSchema = v.object({ hex: whole(0, 999), hexside: whole(0, 999) })

const BlocksSchema = v.object({
  fullSteps: whole(1, 999),
  stacking: v.object({
    terrain: v.object({
      clear: StackingSchema,
      forest: StackingSchema,
      desert: StackingSchema,
      marsh: StackingSchema,
      mountain: StackingSchema,
      sea: StackingSchema,
      alpine: StackingSchema,
      shoal: StackingSchema,
    }),
    coastal: StackingSchema,
    city: whole(0, 999),
    town: whole(0, 999),
  }),
  basing: v.object({
    airfield: whole(0, 999),
    town: whole(0, 999),
    city: whole(0, 999),
    carrier: whole(0, 999),
  }),
  armor: v.object({
    unit: IdSchema,
    firepower: whole(0),
    openFirepower: whole(0),
    openTerrain: v.array(v.picklist(TERRAINS)),
  }),
  combatTurns: whole(1, 999),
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

const TargetSchema = v.object({
  id: IdSchema,
  side: IdSchema,
  goal: v.variant('kind', [
    v.object({ kind: v.literal('cities'), half: IdSchema, cities: whole(1, 999) }),
    v.object({ kind: v.literal('places'), places: v.array(IdSchema) }),
  ]),
  holdingAny: v.array(IdSchema),
})

const EndingSchema = v.variant('kind', [
  v.object({ kind: v.literal('last-round'), round: whole(1, 999) }),
  v.object({ kind: v.literal('last-city') }),
  v.object({ kind: v.literal('running-total') }),
  v.object({ kind: v.literal('enemy-cities'), cities: whole(1, 999) }),
  v.object({
    kind: v.literal('victory-points'),
    target: whole(1),
    perEnemyCity: whole(0),
    perCityValue: whole(0),
    perBlock: whole(0),
  }),
  v.object({
    kind: v.literal('victory-cities'),
    targets: v.array(v.object({ side: IdSchema, cities: whole(1, 999) })),
  }),
  v.object({ kind: v.literal('targets'), targets: v.array(TargetSchema) }),
])

export const RulesetSchema = v.object({
  id: IdSchema,
  turns: v.optional(TurnsSchema),
  treasury: v.optional(TreasurySchema),
  places: v.optional(v.object({ kinds: v.array(v.picklist(PLACE_KINDS)) })),
  board: v.optional(BoardSchema),
  capitals: v.optional(v.array(v.object({ player: IdSchema, place: IdSchema }))),
  convoys: v.optional(v.object({ immune: v.array(IdSchema) })),
  battles: v.optional(v.object({})),
  buildings: v.optional(BuildingsSchema),
  production: v.optional(ProductionSchema),
  objectives: v.optional(v.array(ObjectiveSchema)),
  grants: v.optional(v.array(GrantSchema)),
  research: v.optional(ResearchSchema),
  wars: v.optional(WarsSchema),
  blocks: v.optional(BlocksSchema),
  armies: v.optional(v.object({})),
  unitPoints: v.optional(UnitPointsSchema),
  endings: v.optional(v.array(EndingSchema)),
  dormant: v.optional(
    v.object({
      objectives: v.optional(v.array(ObjectiveSchema)),
      levies: v.optional(v.array(LevySchema)),
      research: v.optional(ResearchSchema),
    }),
  ),
})

export const SectionsSchema = v.object({
  turns: v.optional(TurnsSchema),
  treasury: v.optional(TreasurySchema),
  places: v.optional(v.object({ kinds: v.array(v.picklist(PLACE_KINDS)) })),
  board: v.optional(BoardSchema),
  capitals: v.optional(v.array(v.object({ player: IdSchema, place: IdSchema }))),
  convoys: v.optional(v.object({ immune: v.array(IdSchema) })),
  battles: v.optional(v.object({})),
  buildings: v.optional(BuildingsSchema),
  production: v.optional(ProductionSchema),
  objectives: v.optional(v.array(ObjectiveSchema)),
  grants: v.optional(v.array(GrantSchema)),
  research: v.optional(ResearchSchema),
  wars: v.optional(WarsSchema),
  blocks: v.optional(BlocksSchema),
  armies: v.optional(v.object({})),
  unitPoints: v.optional(UnitPointsSchema),
  endings: v.optional(v.array(EndingSchema)),
  dormant: v.optional(
    v.object({
      objectives: v.optional(v.array(ObjectiveSchema)),
      levies: v.optional(v.array(LevySchema)),
      research: v.optional(ResearchSchema),
    }),
  ),
})
