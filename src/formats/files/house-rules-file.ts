import * as v from 'valibot'
import { flawInItem } from '@/core/integrity/flaws'
import { HouseRulesSchema, type HouseRules } from '@/core/model/saved-items'
import { frozenSchema, upgraded } from '../migrations/migrate'
import { unwrap, wrap, type Unwrapped } from './envelope'

const KIND = 'house-rules'

export function writeHouseRules(rules: HouseRules): string {
  return wrap(KIND, rules)
}

export function readHouseRules(bytes: Uint8Array): Unwrapped<HouseRules> {
  const read = unwrap(bytes, KIND, (format) =>
    v.pipe(
      frozenSchema('houseRulesFile', format),
      v.transform((data) => upgraded('houseRules', data, format)),
      HouseRulesSchema,
    ),
  )
  if ('fault' in read) return read
  const flaw = flawInItem(read.contents)
  return flaw ? { fault: { ...flaw, about: read.contents.name } } : read
}
