import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/game'
import { ArmyListSchema, type ArmyList } from '@/core/model/army'
import {
  HouseRulesSchema,
  ScenarioSchema,
  type HouseRules,
  type Scenario,
} from '@/core/model/keepsakes'
import { IdSchema, type Id } from '@/core/model/values'
import { db } from './database'

// What is kept between games. A game takes a copy, and never refers back to it.

export interface Items {
  armies: ArmyList
  scenarios: Scenario
  houseRules: HouseRules
}
export type Shelf = keyof Items

export interface Kept<Item> {
  id: Id
  format: typeof FORMAT
  updatedAt: number
  item: Item
}

function kept<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Kept<Item>> {
  return v.object({ id: IdSchema, format: v.literal(FORMAT), updatedAt: v.number(), item })
}

export const KEPT: { [Name in Shelf]: v.GenericSchema<unknown, Kept<Items[Name]>> } = {
  armies: kept(ArmyListSchema),
  scenarios: kept(ScenarioSchema),
  houseRules: kept(HouseRulesSchema),
}

/** The last saved first. A row that cannot be read is left where it is. */
export async function listShelf<Name extends Shelf>(shelf: Name): Promise<Kept<Items[Name]>[]> {
  return (await db[shelf].toArray())
    .flatMap((row) => {
      const parsed = v.safeParse(KEPT[shelf], row)
      return parsed.success ? [parsed.output] : []
    })
    .sort((a, b) => b.updatedAt - a.updatedAt)
}

export async function putOnShelf<Name extends Shelf>(
  shelf: Name,
  row: Omit<Kept<Items[Name]>, 'format'>,
): Promise<void> {
  await db[shelf].put(v.parse(KEPT[shelf], { ...row, format: FORMAT }))
}

export async function takeOffShelf(shelf: Shelf, id: Id): Promise<void> {
  await db[shelf].delete(id)
}
