import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/game'
import { ArmyListSchema } from '@/core/model/army'
import { IdSchema, type Id } from '@/core/model/values'
import { db } from './database'

/** An army of the library. A game takes a copy of the list, and never refers back to it. */
const KeptArmySchema = v.object({
  id: IdSchema,
  format: v.literal(FORMAT),
  updatedAt: v.number(),
  list: ArmyListSchema,
})
export type KeptArmy = v.InferOutput<typeof KeptArmySchema>

/** The last saved first. A row that cannot be read is left where it is. */
export async function listArmies(): Promise<KeptArmy[]> {
  return (await db.armies.toArray())
    .flatMap((row) => {
      const parsed = v.safeParse(KeptArmySchema, row)
      return parsed.success ? [parsed.output] : []
    })
    .sort((a, b) => b.updatedAt - a.updatedAt)
}

export async function putArmy(army: Omit<KeptArmy, 'format'>): Promise<void> {
  await db.armies.put(v.parse(KeptArmySchema, { ...army, format: FORMAT }))
}

export async function deleteArmy(id: Id): Promise<void> {
  await db.armies.delete(id)
}
