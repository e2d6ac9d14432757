import * as v from 'valibot'
import { LIMITS } from './limits'

export const IdSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(64))
export type Id = string

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
}

/** JSON reads 1e999 as infinity, and writes that as null. */
export const FiniteSchema = v.pipe(v.number(), v.finite())
export const IntegerSchema = whole(Number.MIN_SAFE_INTEGER)
export const DIE_FACES = 6
export const DiceSchema = v.array(whole(1, DIE_FACES))
export const LabelSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.nameLength))
export const NoteSchema = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.noteLength)))

/** What a player typed, or the code of a default name, which is translated when shown. */
export const NameSchema = v.union([
  LabelSchema,
  v.object({ code: IdSchema, of: v.optional(IdSchema) }),
])
export type Name = v.InferOutput<typeof NameSchema>

/** An object with the same kind of value under each of the keys. */
export function objectWithKeys<const Key extends string, Value extends v.GenericSchema>(
  keys: readonly Key[],
  value: Value,
): v.ObjectSchema<Record<Key, Value>, undefined> {
  return v.object(v.entriesFromList(keys, value))
}

/** Things that are drawn or counted one by one. */
export function size(least: number): v.GenericSchema<number> {
  return whole(least, LIMITS.size)
}
