import * as v from 'valibot'
import { CAPTURE_DESTROYS, DOMAINS, LIBERATIONS } from './codes'
import { IdSchema, LabelSchema, whole } from './values'

export const SeaZoneSchema = v.object({
  id: whole(0),
  convoy: v.boolean(),
  neighbours: v.array(whole(0)),
})

const BuildingTypeSchema = v.object({
  id: IdSchema,
  cost: v.optional(whole(0)),
  slots: whole(0, 999),
  builds: v.variant('kind', [
    v.object({ kind: v.picklist(['anything', 'nothing']) }),
    v.object({ kind: v.literal('unit'), unit: IdSchema }),
    v.object({ kind: v.literal('domain'), domain: v.picklist(DOMAINS) }),
  ]),
  maxDamage: whole(1, 999),
  stopsAt: v.optional(whole(1, 999)),
  isDestructible: v.optional(v.literal(true)),
  needs: v.optional(
    v.object({
      income: v.optional(whole(0)),
      coast: v.optional(v.literal(true)),
      mainland: v.optional(v.literal(true)),
      homeland: v.optional(v.literal(true)),
    }),
  ),
  upgrade: v.optional(v.object({ into: IdSchema, cost: whole(0), alsoIn: v.array(IdSchema) })),
  captureDamage: v.optional(
    v.object({ kind: v.picklist(['adds', 'raises-to']), points: whole(0) }),
  ),
  capturedAs: v.optional(IdSchema),
  isLooted: v.optional(v.literal(true)),
  makesVictoryCity: v.optional(v.literal(true)),
  isStrategic: v.optional(v.literal(true)),
  extendsRange: v.optional(v.picklist(DOMAINS)),
  pointsPerRepair: v.optional(whole(1, 999)),
})

export const BuildingsSchema = v.object({
  types: v.array(BuildingTypeSchema),
  repairCost: whole(0),
  rangeBonus: whole(0),
  capture: v.optional(
    v.object({
      lootLimit: whole(0),
      destroys: v.picklist(CAPTURE_DESTROYS),
      liberation: v.picklist(LIBERATIONS),
    }),
  ),
  bombing: v.object({
    bonus: v.object({ tactical: whole(0), strategic: whole(0) }),
    defenceHitsOn: whole(0),
    bestOf: v.optional(whole(1, 999)),
  }),
})

const HoldingSchema = v.object({
  by: v.picklist(['self', 'side']),
  needs: v.union([v.picklist(['all', 'each']), whole(1)]),
  places: v.array(IdSchema),
})

const QuestionSchema = v.object({
  initially: v.boolean(),
  untrueOnTaking: v.optional(IdSchema),
  untrueOnLosing: v.optional(IdSchema),
  untrueOnAttacking: v.optional(IdSchema),
  neutral: v.optional(IdSchema),
  peaceable: v.optional(v.array(IdSchema)),
})

export const ObjectiveSchema = v.object({
  id: IdSchema,
  player: IdSchema,
  amount: whole(0),
  reward: v.picklist(['each-turn', 'once', 'free-units']),
  atWarWithAny: v.optional(v.array(IdSchema)),
  atPeaceWith: v.optional(v.array(IdSchema)),
  holdings: v.array(HoldingSchema),
  ask: v.optional(QuestionSchema),
})

const SupportSchema = v.object({
  by: v.array(IdSchema),
  lifts: v.array(IdSchema),
  to: whole(1, 999),
})

const TechnologySchema = v.object({
  id: IdSchema,
  chart: whole(1, 999),
  roll: whole(1, 6),
  units: v.optional(
    v.array(
      v.object({
        id: IdSchema,
        cost: v.optional(whole(0)),
        attack: v.optional(whole(0, 999)),
        bestOf: v.optional(whole(1, 999)),
      }),
    ),
  ),
  buildings: v.optional(
    v.array(v.object({ id: IdSchema, slots: whole(0, 999), pointsPerRepair: whole(1, 999) })),
  ),
  support: v.optional(SupportSchema),
  incomeDice: v.optional(whole(1, 999)),
  antiAircraftHitsOn: v.optional(whole(1, 999)),
  raidBestOf: v.optional(whole(1, 999)),
})

export const ResearchSchema = v.object({
  dieCost: whole(0),
  succeedsOn: whole(1, 6),
  technologies: v.array(TechnologySchema),
})

export const WarSchema = v.tuple([IdSchema, IdSchema])

const NeutralitySchema = v.variant('kind', [
  v.object({
    kind: v.literal('friendly'),
    side: IdSchema,
    protector: v.optional(IdSchema),
    onlyFor: v.optional(v.array(IdSchema)),
  }),
  v.object({ kind: v.picklist(['strict', 'impassable']) }),
])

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
