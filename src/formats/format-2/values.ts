import * as v from 'valibot'
import { COLOURS } from './codes'

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
}

export const IdSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(64))

export const LabelSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(40))

export const NameSchema = v.union([
  LabelSchema,
  v.object({ code: IdSchema, of: v.optional(IdSchema) }),
])

export const NamedSideSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  colour: v.picklist(COLOURS),
  plural: v.boolean(),
})

export const FiniteSchema = v.pipe(v.number(), v.finite())

export const DiceSchema = v.array(whole(1, 6))

const ValueSchema = v.union([whole(0), v.boolean(), IdSchema, v.array(IdSchema)])

export const ChangesSchema = v.array(v.object({ setting: IdSchema, value: ValueSchema }))

export const NoteSchema = v.optional(v.pipe(v.string(), v.maxLength(200)))

export const IntegerSchema = whole(Number.MIN_SAFE_INTEGER)
