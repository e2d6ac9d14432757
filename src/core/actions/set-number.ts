import * as v from 'valibot'
import { incomeOf } from '../economy/income'
import { payment, receipt } from '../economy/treasury'
import {
  lastRound,
  takesCityTargets,
  victoryCityTarget,
  withLastRound,
  withVictoryCityTarget,
} from '../endings/endings'
import { accepted, malformed, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import { treasuriesOf } from '../model/powers'
import type { Ruleset } from '../model/ruleset'
import { buildingIn, sidesOf, type Player, type State } from '../model/state'
import { IdSchema, NoteSchema, whole, type Id } from '../model/values'
import type { RaceKind } from '../model/vocabulary'
import { damageEffects, maxDamage } from '../places/buildings'
import { hasLostCapital } from '../powers/capitals'
import { raceOf } from '../queries/races'
import { withPointLimit } from '../unit-points/verdict'

export const GAME_NUMBERS = ['round', 'last-round', 'point-limit'] as const

export const SCORE_NUMBERS = ['running-total', 'victory-points'] as const

export const NumberTargetSchema = v.variant('number', [
  v.object({ number: v.picklist(['treasury', 'income']), player: IdSchema }),
  v.object({ number: v.literal('damage'), place: IdSchema, building: IdSchema }),
  v.object({ number: v.picklist(GAME_NUMBERS) }),
  v.object({ number: v.picklist(SCORE_NUMBERS), side: IdSchema }),
  // Without a side, the target of all of them.
  v.object({ number: v.literal('victory-cities'), side: v.optional(IdSchema) }),
])
export type NumberTarget = v.InferOutput<typeof NumberTargetSchema>

export const SetNumberSchema = v.object({
  kind: v.literal('set-number'),
  target: NumberTargetSchema,
  value: whole(0),
  note: NoteSchema,
})

/** A number on the books: what it is, what it may be, and the effects of changing it. */
export interface BookNumber {
  value: number
  min: number
  max: number
  set: (value: number) => Effect[]
}

const rule = 'by-hand'

export function setNumber(state: State, action: v.InferOutput<typeof SetNumberSchema>): Decision {
  const number = bookNumber(state, action.target)
  if (!number || action.value < number.min || action.value > number.max) return malformed()
  return accepted(action.value === number.value ? [] : number.set(action.value))
}

/** Undefined where this game has no such number. */
export function bookNumber(state: State, target: NumberTarget): BookNumber | undefined {
  const { rules } = state
  const { unitPoints } = rules
  switch (target.number) {
    case 'treasury':
    case 'income': {
      const player = rules.treasury && findById(treasuriesOf(state), target.player)
      return player && (target.number === 'treasury' ? treasury(player) : income(state, player))
    }
    case 'damage':
      return damage(state, target)
    case 'running-total':
    case 'victory-points':
      return score(state, target.number, target.side)
    case 'round':
      return (
        rules.turns && {
          value: state.turn.round,
          min: 1,
          max: LIMITS.round,
          set: (round) => [{ kind: 'round-set', rule, round }],
        }
      )
    case 'last-round': {
      const last = lastRound(rules)
      return last
        ? term(last, 1, LIMITS.round, (round) => ({ endings: withLastRound(rules, round).endings }))
        : undefined
    }
    case 'point-limit':
      // With army lists, the limit is agreed and not set.
      if (!unitPoints || rules.armies) return undefined
      return term(unitPoints.pointLimit, 1, LIMITS.amount, (limit) => ({
        unitPoints: withPointLimit(rules, limit).unitPoints,
      }))
    case 'victory-cities': {
      const sides = sidesOf(state).filter((side) => side === (target.side ?? side))
      if (!takesCityTargets(rules) || sides.length === 0) return undefined
      return term(victoryCityTarget(rules, target.side) ?? 0, 0, LIMITS.count, (cities) => ({
        endings: withVictoryCityTarget(rules, sides, cities).endings,
      }))
    }
  }
}

function term(
  value: number,
  min: number,
  max: number,
  change: (to: number) => Omit<Ruleset, 'id'>,
): BookNumber {
  return { value, min, max, set: (to) => [{ kind: 'rules-changed', rule, sections: change(to) }] }
}

function score(state: State, race: RaceKind, side: Id): BookNumber | undefined {
  const value = raceOf(state, race)?.scores.find((each) => each.side === side)?.total
  if (value === undefined) return undefined
  return {
    value,
    min: 0,
    max: LIMITS.amount,
    set: (to) => [
      { kind: 'points-added', rule, added: { race, side, round: null, points: to - value } },
    ],
  }
}

function treasury(player: Player): BookNumber {
  const value = player.treasury
  return {
    value,
    min: 0,
    max: LIMITS.amount,
    set: (to) => [(to > value ? receipt : payment)(player, Math.abs(to - value), 'by-hand', rule)],
  }
}

/** Kept as a standing difference, so that later captures still move the income. */
function income(state: State, player: Player): BookNumber | undefined {
  if (hasLostCapital(state, player)) return undefined
  const { total, adjustment } = incomeOf(state, player)
  return {
    value: total,
    min: 0,
    max: LIMITS.amount,
    set: (to) => [
      { kind: 'income-adjusted', rule, player: player.id, by: to - total + adjustment },
    ],
  }
}

function damage(
  state: State,
  { place, building }: Extract<NumberTarget, { number: 'damage' }>,
): BookNumber | undefined {
  const rules = state.rules.buildings
  const site = findById(state.places, place)
  const current = site && buildingIn(site, building)
  if (!rules || !current) return undefined
  const restored: Effect[] = current.destroyed
    ? [{ kind: 'built', rule, place, building, when: 'before-play' }]
    : []
  return {
    value: current.damage,
    min: 0,
    max: maxDamage(rules, building),
    set: (to) => [...restored, ...damageEffects(rules, { place, building }, to, rule)],
  }
}
