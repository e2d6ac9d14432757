import * as v from 'valibot'
import { LIMITS } from '@/core/model/limits'
import { sum } from '@/core/model/lists'
import type { Technology } from '@/core/model/research'
import type { UnitType } from '@/core/model/ruleset'
import { IdSchema, objectWithKeys, whole, type Id } from '@/core/model/values'
import { BATTLE_SIDES, type BattleSide, type Colour } from '@/core/model/vocabulary'
import { bombards, typesFor, type Battle, type Theatre, type Troop } from '@/core/odds/battle'

export const BattleFormSchema = v.object({
  counts: objectWithKeys(BATTLE_SIDES, v.record(IdSchema, whole(0, LIMITS.size))),
  /** Empty until the players change the usual one. */
  order: objectWithKeys(BATTLE_SIDES, v.array(IdSchema)),
  landed: v.optional(whole(0)),
  keepLandUnit: v.boolean(),
  rounds: whole(0, LIMITS.count),
})
export type BattleForm = v.InferOutput<typeof BattleFormSchema>

export interface Combatant {
  name: string
  colour: Colour
  technologies?: readonly Technology[]
}

/** What to call the sides, and what they fight for. */
export interface Cast extends Record<BattleSide, Combatant> {
  place?: { name: string; value: number }
}

/** Where a theatre's form is kept among the drafts. */
export function battleKey(at: Theatre): string {
  return `odds-${at}`
}

export function blankBattle(): BattleForm {
  return {
    counts: { attacker: {}, defender: {} },
    order: { attacker: [], defender: [] },
    keepLandUnit: false,
    rounds: 0,
  }
}

/** The types on a side's pad: those at home in the theatre, the planes, and ships that bombard. */
export function padTypes(units: readonly UnitType[], at: Theatre, side: BattleSide): UnitType[] {
  const fighters = typesFor(units, at, side)
  const present = units.filter((type) => fighters.includes(type))
  return [
    ...present.filter(({ domain }) => domain === at),
    ...present.filter(({ domain }) => domain !== at),
    ...(at === 'land' && side === 'attacker' ? units.filter(bombards) : []),
  ]
}

/** Every type that the side could bring, in its order of loss. */
export function orderOf(
  units: readonly UnitType[],
  at: Theatre,
  form: BattleForm,
  side: BattleSide,
): Id[] {
  const usual = typesFor(units, at, side).map(({ id }) => id)
  return [...new Set([...form.order[side].filter((id) => usual.includes(id)), ...usual])]
}

function troopsOf(form: BattleForm, side: BattleSide, order: readonly Id[]): Troop[] {
  return order
    .map((unit) => ({ unit, count: form.counts[side][unit] ?? 0 }))
    .filter(({ count }) => count > 0)
}

export function fightersOf(
  units: readonly UnitType[],
  at: Theatre,
  form: BattleForm,
  side: BattleSide,
): Troop[] {
  return troopsOf(form, side, orderOf(units, at, form, side))
}

export function shipsOffshore(units: readonly UnitType[], at: Theatre, form: BattleForm): Troop[] {
  return at === 'land'
    ? troopsOf(
        form,
        'attacker',
        units.filter(bombards).map(({ id }) => id),
      )
    : []
}

export function landUnitsIn(units: readonly UnitType[], form: BattleForm): number {
  return sum(typesFor(units, 'land', 'attacker'), ({ id, domain }) =>
    domain === 'land' ? (form.counts.attacker[id] ?? 0) : 0,
  )
}

/** Undefined until both sides have something. */
export function battleOf(
  units: readonly UnitType[],
  at: Theatre,
  form: BattleForm,
): Battle | undefined {
  const attacker = fightersOf(units, at, form, 'attacker')
  const defender = fightersOf(units, at, form, 'defender')
  if (attacker.length === 0 || defender.length === 0) return undefined
  const { landed, keepLandUnit, rounds } = form
  return {
    at,
    attacker: [...attacker, ...shipsOffshore(units, at, form)],
    defender,
    landed,
    keepLandUnit,
    rounds: rounds || undefined,
  }
}
