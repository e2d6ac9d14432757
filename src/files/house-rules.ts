import * as v from 'valibot'
import { migrated } from '@/core/ledger/migrate'
import { HouseRulesSchema, type HouseRules } from '@/core/model/keepsakes'
import { unwrap, wrap, type Unwrapped } from './envelope'

const KIND = 'house-rules'

export function writeHouseRules(rules: HouseRules): string {
  return wrap(KIND, rules)
}

export function readHouseRules(bytes: Uint8Array): Unwrapped<HouseRules> {
  return unwrap(bytes, KIND, (format) =>
    v.pipe(
      v.unknown(),
      v.transform((data) => migrated('houseRules', data, format)),
      HouseRulesSchema,
    ),
  )
}
