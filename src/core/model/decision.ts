import type { Effect } from './effect'
import type { Id } from './values'
import type { BuildingKind, RuleId } from './vocabulary'

export const OBJECTION_CODES = [
  'funds',
  'capacity',
  'spending-cap',
  'not-held',
  'not-a-city',
  'own-side',
  'impassable',
  'barred',
  'exists',
  'no-income',
  'no-coast',
  'island',
  'not-original',
  'damaged',
  'no-capital',
  'researched',
  'no-target',
  'over-repair',
  'out-of-turn',
  'past-last-round',
  'limit-unagreed',
  'conflict',
  'finished',
  'no-change',
  'malformed',
] as const
export type ObjectionCode = (typeof OBJECTION_CODES)[number]

/** What an objection is about, for putting it into words. */
export interface Particulars {
  player?: Id
  place?: Id
  building?: BuildingKind
  unit?: Id
  needed?: number
  available?: number
}

export interface Objection extends Particulars {
  code: ObjectionCode
  rule: RuleId
  /** False where there is nothing to act on, so that "Record anyway" would mean nothing. */
  waivable: boolean
}

/** The effects are the full ones, as they would be recorded were every objection waived. */
export interface Decision {
  objections: Objection[]
  effects: Effect[]
}

export function objection(code: ObjectionCode, rule: RuleId, about: Particulars = {}): Objection {
  return { code, rule, waivable: true, ...about }
}

export function voided(
  code: ObjectionCode,
  rule: RuleId,
  about: Particulars = {},
  others: Objection[] = [],
): Decision {
  return { objections: [{ code, rule, waivable: false, ...about }, ...others], effects: [] }
}

/** The action names something that this game does not have. */
export function malformed(): Decision {
  return voided('malformed', 'by-hand')
}

export function accepted(effects: Effect[]): Decision {
  return { objections: [], effects }
}
