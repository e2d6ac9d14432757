import * as v from 'valibot'
import { chainLength, EntrySchema } from '@/core/ledger/entry'
import type { Stored } from '@/core/ledger/format'
import { GameSchema } from '@/core/ledger/game'
import { migrated } from '@/core/ledger/migrate'
import { SHELF_ITEMS, type Items, type Shelf } from '@/core/model/keepsakes'
import { IdSchema } from '@/core/model/values'
import { seal, unwrap, type Unwrapped } from './envelope'

const KIND = 'backup'
const TimeSchema = v.pipe(v.number(), v.finite())

/** What could not be read where the backup was made, as the text of its rows. */
export const SalvageSchema = v.object({ name: v.string(), raw: v.string() })
export type Salvage = v.InferOutput<typeof SalvageSchema>

/** A backup of any format, read as the present one. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type is made from it
function backupSchema(format: number) {
  const current = <Output>(
    kind: Stored,
    schema: v.GenericSchema<unknown, Output>,
  ): v.GenericSchema<unknown, Output> =>
    v.pipe(
      v.unknown(),
      v.transform((data) => migrated(kind, data, format)),
      schema,
    )
  const shelf = <Name extends Shelf>(
    name: Name,
  ): v.GenericSchema<unknown, { id: string; updatedAt: number; item: Items[Name] }[]> =>
    v.array(
      v.object({ id: IdSchema, updatedAt: TimeSchema, item: current(name, SHELF_ITEMS[name]) }),
    )
  return v.object({
    games: v.array(
      v.object({
        name: v.string(),
        createdAt: TimeSchema,
        updatedAt: TimeSchema,
        deletedAt: v.optional(TimeSchema),
        game: current('game', GameSchema),
        /** The last entry's id, so that a list that has lost its end is noticed. */
        head: v.nullable(IdSchema),
        entries: v.array(current('entry', EntrySchema)),
      }),
    ),
    armies: shelf('armies'),
    scenarios: shelf('scenarios'),
    houseRules: shelf('houseRules'),
    salvage: v.array(SalvageSchema),
  })
}

export type Backup = v.InferOutput<ReturnType<typeof backupSchema>>
export type SavedGame = Backup['games'][number]

export const EMPTY_BACKUP: Backup = {
  games: [],
  armies: [],
  scenarios: [],
  houseRules: [],
  salvage: [],
}

export function writeBackup(backup: Backup): string {
  return seal(KIND, backup)
}

export function readBackup(bytes: Uint8Array): Unwrapped<Backup> {
  const read = unwrap(bytes, KIND, backupSchema)
  if ('fault' in read) return read
  const broken = read.contents.games.find(
    ({ entries, head }) =>
      chainLength(entries) < entries.length || (entries.at(-1)?.id ?? null) !== head,
  )
  return broken ? { fault: { code: 'broken-chain', about: broken.name } } : read
}
