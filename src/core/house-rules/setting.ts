import * as v from 'valibot'
import type { Ruleset } from '../model/ruleset'
import type { Value } from '../model/saved-items'
import { whole, type Id } from '../model/values'
import type { BomberKind, BuildingKind, RuleId, Settlement, Terrain } from '../model/vocabulary'

export const GROUPS = [
  'winning',
  'turn',
  'objectives',
  'costs',
  'buildings',
  'capture',
  'stacking',
  'combat',
] as const
export type Group = (typeof GROUPS)[number]

export type Input =
  /** Where it `canBeOff`, 0 is off. */
  | { kind: 'number'; min: number; max: number; canBeOff?: boolean }
  | { kind: 'switch' }
  | { kind: 'choice'; options: readonly string[] }
  | { kind: 'some' | 'order'; of: 'unit' | 'terrain'; options: readonly string[] }

/** Which of several alike a setting is about. */
export type Subject =
  | { kind: 'unit' | 'side' | 'player' | 'objective' | 'target'; id: Id }
  | { kind: 'terrain'; id: Terrain | 'coastal' }
  | { kind: 'base'; id: Settlement | 'carrier' }
  | { kind: 'building'; id: BuildingKind }
  | { kind: 'bomber'; id: BomberKind }

export interface About {
  name: string
  subject?: Subject
  group: Group
  rule: RuleId
  /** It belongs to one game's scenario rather than to a table's habits. */
  isTerm?: boolean
}

/** One house rule. The editor, its checks and "how this table differs" are all made from these. */
export interface Setting extends About {
  id: string
  input: Input
  /** Undefined where the rules have no such thing. */
  read: (rules: Ruleset) => Value | undefined
  /** Changes a copy of the rules in place. The value has been checked against the input. */
  write: (rules: Ruleset, value: Value) => void
}

export function setting(
  about: About,
  input: Input,
  read: Setting['read'],
  write: Setting['write'],
): Setting {
  const id = about.subject ? `${about.name}.${about.subject.id}` : about.name
  return { ...about, id, input, read, write }
}

/** A setting that is one field of one part of the rules. */
export function field<Key extends string>(
  about: About,
  input: Input,
  partOf: (rules: Ruleset) => Partial<Record<Key, Value>> | undefined,
  key: Key,
): Setting {
  return setting(
    about,
    input,
    (rules) => partOf(rules)?.[key],
    (rules, value) => void Object.assign(partOf(rules) ?? {}, { [key]: value }),
  )
}

export function between(min: number, max: number): Input {
  return { kind: 'number', min, max }
}

export function oneOf(options: readonly string[]): Input {
  return { kind: 'choice', options }
}

export function accepts(input: Input, value: Value): boolean {
  switch (input.kind) {
    case 'number':
      return (value === 0 && !!input.canBeOff) || v.is(whole(input.min, input.max), value)
    case 'switch':
      return typeof value === 'boolean'
    case 'choice':
      return input.options.some((option) => option === value)
    case 'some':
    case 'order': {
      if (!Array.isArray(value)) return false
      const known = input.options.filter((option) => value.includes(option))
      return (
        known.length === value.length &&
        (input.kind === 'some' || known.length === input.options.length)
      )
    }
  }
}
