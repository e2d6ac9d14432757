import * as v from 'valibot'

/** The input limits as they were when format 1 was released. */
export const LIMITS = {
  amount: 9999,
  score: 99_999,
  placeValue: 99,
  round: 999,
  size: 999,
  count: 99,
  orderItems: 200,
  units: 2000,
  models: 999,
  nameLength: 40,
  unitNameLength: 120,
  gameNameLength: 80,
  noteLength: 200,
} as const

export const IdSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(64))

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
}

export const IntegerSchema = whole(Number.MIN_SAFE_INTEGER)
const DIE_FACES = 6
export const DiceSchema = v.array(whole(1, DIE_FACES))
export const LabelSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.nameLength))
export const NoteSchema = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.noteLength)))

export const NameSchema = v.union([
  LabelSchema,
  v.object({ code: IdSchema, of: v.optional(IdSchema) }),
])

export function tableOf<const Key extends string, Value extends v.GenericSchema>(
  keys: readonly Key[],
  value: Value,
): v.ObjectSchema<Record<Key, Value>, undefined> {
  return v.object(v.entriesFromList(keys, value))
}
