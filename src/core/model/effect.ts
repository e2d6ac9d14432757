import * as v from 'valibot'
import { ArmySchema, FieldedUnitSchema } from './army'
import { WarSchema } from './board'
import {
  AddedSchema,
  BonusSchema,
  ClaimSchema,
  ResultSchema,
  TallySchema,
  VictorySchema,
} from './result'
import { SECTIONS, SectionsSchema } from './ruleset'
import { PlaceFactsSchema, PlaceSetupSchema } from './setup'
import { IdSchema, IntegerSchema, LabelSchema, NameSchema, whole } from './values'
import { RULE_IDS } from './vocabulary'

const MONEY_REASONS = [
  'income',
  'objective',
  'convoy',
  'bonds',
  'grant',
  'resource',
  'loot',
  'units',
  'refund',
  'building',
  'repair',
  'research',
  'lapsed',
  'by-hand',
] as const

const rule = v.picklist(RULE_IDS)
/** Null is the bank, or nobody. */
const party = v.nullable(IdSchema)
const when = v.picklist(['now', 'before-play'])
const ofBuilding = { rule, place: IdSchema, building: IdSchema }

/** The small facts that a step stores. Replay reads nothing else. */
export const EffectSchema = v.variant('kind', [
  v.object({
    kind: v.literal('money'),
    rule,
    from: party,
    to: party,
    amount: whole(0),
    reason: v.picklist(MONEY_REASONS),
    objective: v.optional(IdSchema),
  }),
  v.object({
    kind: v.literal('produced'),
    rule,
    player: IdSchema,
    unit: IdSchema,
    size: whole(1),
    cost: whole(0),
    place: v.nullable(IdSchema),
    pinned: v.boolean(),
  }),
  v.object({
    kind: v.literal('order-replaced'),
    rule,
    player: IdSchema,
    as: v.picklist(['move', 'change', 'correction']),
  }),
  v.object({ kind: v.literal('spent-unlisted'), rule, player: IdSchema, amount: whole(1) }),
  v.object({ kind: v.literal('fought'), rule, player: IdSchema }),
  v.object({ kind: v.literal('war'), rule, between: WarSchema, atWar: v.boolean() }),
  v.object({
    kind: v.literal('objective-answered'),
    rule,
    objective: IdSchema,
    answer: v.boolean(),
  }),
  v.object({ kind: v.literal('objective-claimed'), rule, objective: IdSchema }),
  v.object({ kind: v.literal('technology'), rule, player: IdSchema, technology: IdSchema }),
  v.object({ kind: v.literal('owner'), rule, place: IdSchema, to: party, when }),
  v.object({ kind: v.literal('built'), ...ofBuilding, when }),
  v.object({ kind: v.literal('building-changed'), ...ofBuilding, into: IdSchema, when }),
  v.object({ kind: v.literal('damage'), ...ofBuilding, to: whole(0) }),
  v.object({ kind: v.literal('destroyed'), ...ofBuilding }),
  v.object({ kind: v.literal('building-removed'), ...ofBuilding }),
  v.object({ kind: v.literal('place-added'), rule, place: PlaceSetupSchema }),
  v.object({ kind: v.literal('place-described'), rule, place: IdSchema, facts: PlaceFactsSchema }),
  v.object({ kind: v.literal('player-renamed'), rule, player: IdSchema, name: NameSchema }),
  v.object({
    kind: v.literal('player-seated'),
    rule,
    player: IdSchema,
    playedBy: v.optional(LabelSchema),
  }),
  v.object({ kind: v.literal('income-adjusted'), rule, player: IdSchema, by: IntegerSchema }),
  v.object({
    kind: v.literal('turn-began'),
    rule,
    round: whole(1),
    player: IdSchema,
    leads: v.optional(v.literal(true)),
  }),
  v.object({ kind: v.literal('round-began'), rule, round: whole(1) }),
  v.object({ kind: v.literal('supply'), rule, place: IdSchema, cutOff: v.boolean() }),
  v.object({ kind: v.literal('points-added'), rule, added: AddedSchema }),
  // It takes the place of the claim to the same target.
  v.object({
    kind: v.literal('claim'),
    rule,
    claim: v.nullable(ClaimSchema),
    target: v.optional(IdSchema),
  }),
  v.object({ kind: v.literal('round-set'), rule, round: whole(1) }),
  v.object({ kind: v.literal('tally'), rule, tally: TallySchema }),
  v.object({ kind: v.literal('army-fielded'), rule, army: ArmySchema }),
  v.object({ kind: v.literal('army-removed'), rule, army: IdSchema }),
  v.object({
    kind: v.literal('units-replaced'),
    rule,
    army: IdSchema,
    replaced: v.array(IdSchema),
    units: v.array(FieldedUnitSchema),
  }),
  v.object({ kind: v.literal('limit-agreed'), rule }),
  v.object({ kind: v.literal('bonus-added'), rule, bonus: BonusSchema }),
  v.object({ kind: v.literal('bonus-removed'), rule, bonus: IdSchema }),
  v.object({
    kind: v.literal('rules-changed'),
    rule,
    sections: SectionsSchema,
    removed: v.optional(v.array(v.picklist(SECTIONS))),
  }),
  v.object({ kind: v.literal('victory'), rule, victory: v.nullable(VictorySchema) }),
  v.object({ kind: v.literal('finished'), rule, result: ResultSchema }),
  v.object({ kind: v.literal('reopened'), rule }),
])
export type Effect = v.InferOutput<typeof EffectSchema>
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>
