import * as v from 'valibot'
import { ObjectiveSchema, SeaZoneSchema, WarSchema } from './board'
import { BuildingsSchema } from './buildings'
import { ResearchSchema } from './research'
import { IdSchema, objectWithKeys, size, whole } from './values'
import {
  BATTLE_SIDES,
  DOMAINS,
  INCOME_SOURCES,
  ON_THE_LINE,
  PLACE_KINDS,
  RESPONSE_TIMES,
  ROUND_WORDS,
  SETTLEMENTS,
  TERRAINS,
  UNSPENT,
  WIN_TIMES,
} from './vocabulary'

/** For blocks, `cost` is the cost of one step. */
const UnitTypeSchema = v.object({
  id: IdSchema,
  domain: v.picklist(DOMAINS),
  cost: whole(0),
  stats: v.optional(objectWithKeys(['attack', 'defence', 'move', 'hitPoints'], size(0))),
  /** In an attack it rolls so many dice and keeps the best. */
  bestOf: v.optional(size(1)),
})
export type UnitType = v.InferOutput<typeof UnitTypeSchema>

const LevySchema = v.object({
  player: IdSchema,
  units: v.array(IdSchema),
  /** What it may also buy if its side held the whole route as its turn began. */
  supplied: v.object({ units: v.array(IdSchema), route: v.array(IdSchema) }),
  /** It takes only its homeland and these places, never raids, repairs or researches, and keeps no industry. */
  confinedTo: v.optional(v.array(IdSchema)),
})
export type Levy = v.InferOutput<typeof LevySchema>

const ProductionSchema = v.object({
  units: v.array(UnitTypeSchema),
  spendingCap: v.optional(whole(0)),
  /** Units placed last stay an open order, which can be changed until the turn ends. */
  placed: v.picklist(['at-once', 'last']),
  /** The table does not say where units are built, so no slot, coast or limit is checked. */
  placementOff: v.optional(v.literal(true)),
  levies: v.optional(v.array(LevySchema)),
})

const StackingSchema = v.object({ hex: size(0), hexside: size(0) })

const BlocksSchema = v.object({
  fullSteps: size(1),
  stacking: v.object({
    terrain: objectWithKeys(TERRAINS, StackingSchema),
    coastal: StackingSchema,
    city: size(0),
    town: size(0),
  }),
  basing: objectWithKeys([...SETTLEMENTS, 'carrier'], size(0)),
  armor: v.object({
    unit: IdSchema,
    firepower: whole(0),
    openFirepower: whole(0),
    openTerrain: v.array(v.picklist(TERRAINS)),
  }),
  combatTurns: size(1),
  firing: v.object({
    /** A type that is not in it, nor among the bombers, does not fire. */
    order: v.array(IdSchema),
    elite: v.array(IdSchema),
    bombers: v.array(IdSchema),
    /** Their fire at aircraft is not flak. */
    fighters: v.array(IdSchema),
    first: v.picklist(BATTLE_SIDES),
  }),
  /** The `units` that may respond besides eligible aircraft. */
  response: v.object({ when: v.picklist(RESPONSE_TIMES), units: v.array(IdSchema) }),
})
export type BlockRules = v.InferOutput<typeof BlocksSchema>

const UnitPointsSchema = v.object({
  pointLimit: whole(1),
  marginPercent: whole(0, 100),
  onTheLine: v.picklist(ON_THE_LINE),
  bonusPerCityValue: v.optional(whole(0)),
})
export type UnitPointRules = v.InferOutput<typeof UnitPointsSchema>

/** So many of the victory cities in a half of the board, or all of some places. */
export const TargetSchema = v.object({
  id: IdSchema,
  side: IdSchema,
  goal: v.variant('kind', [
    v.object({ kind: v.literal('cities'), half: IdSchema, cities: size(1) }),
    v.object({ kind: v.literal('places'), places: v.array(IdSchema) }),
  ]),
  /** The capitals of which the side must hold one as it wins. */
  holdingAny: v.array(IdSchema),
})
export type WinTarget = v.InferOutput<typeof TargetSchema>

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
  v.object({ kind: v.literal('targets'), targets: v.array(TargetSchema) }),
])
export type Ending = v.InferOutput<typeof EndingSchema>

const TurnsSchema = v.object({
  counted: v.picklist(ROUND_WORDS),
  order: v.variant('kind', [
    v.object({ kind: v.literal('fixed') }),
    v.object({ kind: v.literal('initiative'), dice: size(1) }),
  ]),
  /** When an outright win counts. */
  winCounts: v.picklist(WIN_TIMES),
})

const TreasurySchema = v.object({
  currency: v.picklist(['pp', 'ipc']),
  income: v.picklist(INCOME_SOURCES),
  unspent: v.picklist(UNSPENT),
})

/** A power that has to wait before it may declare war: `on` these powers, or else on any. */
const DeclarationSchema = v.object({
  player: IdSchema,
  fromRound: whole(1),
  on: v.optional(v.array(IdSchema)),
  /** It may declare at once when one of those is at war with it, takes one of the places, or begins one of the wars. */
  provokedBy: v.optional(v.object({ places: v.array(IdSchema), wars: v.array(WarSchema) })),
})

const WarsSchema = v.object({
  declarations: v.array(DeclarationSchema),
  /** Powers that enter and leave every war as one. */
  together: v.optional(v.array(IdSchema)),
  /** As the power first goes to war, its industry in these places is upgraded, free and at once. */
  mobilisation: v.optional(v.object({ player: IdSchema, places: v.array(IdSchema) })),
})

const BoardSchema = v.object({
  seaZones: v.array(SeaZoneSchema),
  landingRange: size(0),
  /** An attack on one strict neutral does not turn the others. */
  neutralsStandAlone: v.optional(v.literal(true)),
})

/** Paid once, when the players say that `from` began a war unprovoked with one of `on`. */
const GrantSchema = v.object({
  id: IdSchema,
  player: IdSchema,
  amount: whole(0),
  from: IdSchema,
  on: v.array(IdSchema),
})
export type Grant = v.InferOutput<typeof GrantSchema>

/** An absent section is an absent mechanism. `id` only names the ruleset: no rule may ask for it. */
export const RulesetSchema = v.object({
  id: IdSchema,
  turns: v.optional(TurnsSchema),
  treasury: v.optional(TreasurySchema),
  places: v.optional(v.object({ kinds: v.array(v.picklist(PLACE_KINDS)) })),
  board: v.optional(BoardSchema),
  /** Those of the economies that have one. */
  capitals: v.optional(v.array(v.object({ player: IdSchema, place: IdSchema }))),
  convoys: v.optional(v.object({ immune: v.array(IdSchema) })),
  /** Battles are fought with the units' `stats`, and their odds can be worked out. */
  battles: v.optional(v.object({})),
  buildings: v.optional(BuildingsSchema),
  production: v.optional(ProductionSchema),
  objectives: v.optional(v.array(ObjectiveSchema)),
  grants: v.optional(v.array(GrantSchema)),
  research: v.optional(ResearchSchema),
  wars: v.optional(WarsSchema),
  blocks: v.optional(BlocksSchema),
  /** Armies that come from lists. It has no number of its own. */
  armies: v.optional(v.object({})),
  unitPoints: v.optional(UnitPointsSchema),
  endings: v.optional(v.array(EndingSchema)),
  /** Printed rules that are switched off. Nothing reads them but the switch. */
  dormant: v.optional(
    v.object({
      objectives: v.optional(v.array(ObjectiveSchema)),
      levies: v.optional(v.array(LevySchema)),
      research: v.optional(ResearchSchema),
    }),
  ),
})
export type Ruleset = v.InferOutput<typeof RulesetSchema>

export const SectionsSchema = v.omit(RulesetSchema, ['id'])
export const SECTIONS = v.keyof(SectionsSchema).options
export type Section = (typeof SECTIONS)[number]

export function hasSections(rules: Ruleset, sections: readonly Section[]): boolean {
  return sections.every((section) => rules[section] !== undefined)
}

export function roundWordOf({ turns }: Ruleset): (typeof ROUND_WORDS)[number] {
  return turns?.counted ?? 'turn'
}

export function placeWordOf({ places }: Ruleset): 'territory' | 'city' {
  return places?.kinds.includes('territory') ? 'territory' : 'city'
}
