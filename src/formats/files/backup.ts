import * as v from 'valibot'
import { replayEvent } from '@/core/events/changes'
import { EventSchema } from '@/core/events/event'
import { flawInGame, flawInItem, flawInList } from '@/core/integrity/flaws'
import { chainLength, EntrySchema } from '@/core/ledger/entry'
import { GameSchema } from '@/core/ledger/game'
import { SAVED_SCHEMAS, SAVED_KINDS, type Items, type SavedKind } from '@/core/model/saved-items'
import { FiniteSchema, IdSchema } from '@/core/model/values'
import { frozenSchema, upgraded } from '../migrations/migrate'
import type { Stored } from '../migrations/steps'
import { MOST_BYTES, seal, unwrap, type FileFault, type Unwrapped } from './envelope'
import { boundExceededBy } from './json-limits'
import { salvaged, SalvageSchema } from './salvage'

const KIND = 'backup'

/** The contents of a backup of any format, read as the present one. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type is made from it
function backupSchema(format: number) {
  const current = <Output>(
    kind: Stored,
    schema: v.GenericSchema<unknown, Output>,
  ): v.GenericSchema<unknown, Output> =>
    v.pipe(
      v.unknown(),
      v.transform((data) => upgraded(kind, data, format)),
      schema,
    )
  const kind = <Name extends SavedKind>(
    name: Name,
  ): v.GenericSchema<unknown, { id: string; updatedAt: number; item: Items[Name] }[]> =>
    v.array(
      v.object({ id: IdSchema, updatedAt: FiniteSchema, item: current(name, SAVED_SCHEMAS[name]) }),
    )
  return v.object({
    games: v.array(
      v.object({
        name: v.string(),
        renamedAt: v.optional(FiniteSchema),
        createdAt: FiniteSchema,
        updatedAt: FiniteSchema,
        deletedAt: v.optional(FiniteSchema),
        game: current('game', GameSchema),
        /** The last entry's id, so that a list that has lost its end is noticed. */
        head: v.nullable(IdSchema),
        entries: v.array(current('entry', EntrySchema)),
        /** A linked game's, which also hold the taps that were set aside. */
        records: v.optional(v.array(v.string())),
      }),
    ),
    armies: kind('armies'),
    scenarios: kind('scenarios'),
    houseRules: kind('houseRules'),
    missions: v.optional(kind('missions'), () => []),
    people: v.optional(kind('people'), () => []),
    events: v.optional(
      v.array(
        v.object({
          id: IdSchema,
          updatedAt: FiniteSchema,
          deletedAt: v.optional(FiniteSchema),
          item: current('event', EventSchema),
        }),
      ),
      () => [],
    ),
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
  missions: [],
  people: [],
  events: [],
  salvage: [],
}

/** A game with a flaw goes in as far as it is sound, and all of it goes in as salvage beside that. */
function soundPart(saved: SavedGame): Pick<Backup, 'games' | 'salvage'> {
  const { name, game } = saved
  const flaw = flawInGame(game, saved.entries)
  if (!flaw) return { games: [saved], salvage: [] }
  const entries = saved.entries.slice(0, flaw.entry)
  return {
    games:
      flaw.entry === undefined ? [] : [{ ...saved, entries, head: entries.at(-1)?.id ?? null }],
    salvage: [salvaged(name, { game, entries: saved.entries })],
  }
}

export interface PackedBackup {
  text: string
  /** The names of the games that import cannot bring back whole, because of a flaw. */
  flawed: string[]
  /** Import would refuse it for its size. */
  isTooLarge: boolean
}

export function packBackup(backup: Backup): PackedBackup {
  const parts = backup.games.map(soundPart)
  const salvage = parts.flatMap((part) => part.salvage)
  const text = seal(KIND, {
    ...backup,
    games: parts.flatMap((part) => part.games),
    salvage: [...backup.salvage, ...salvage],
  })
  const isTooLarge = boundExceededBy(text) !== undefined || new Blob([text]).size > MOST_BYTES
  return { text, flawed: salvage.map(({ name }) => name), isTooLarge }
}

function faultIn(backup: Backup): FileFault | undefined {
  for (const { name: about, game, entries, head } of backup.games) {
    if (chainLength(entries) < entries.length || (entries.at(-1)?.id ?? null) !== head)
      return { code: 'broken-chain', about }
    const flaw = flawInGame(game, entries)
    if (flaw) return { ...flaw, about }
  }
  const unfit = backup.events.find(({ item }) => !replayEvent(item))
  if (unfit) return { code: 'broken-chain', about: unfit.item.terms.name }
  for (const kind of SAVED_KINDS) {
    const rows: Backup[SavedKind][number][] = backup[kind]
    const doubled = flawInList(rows.map(({ id }) => id))
    for (const { id, item } of rows) {
      const flaw = id === doubled?.id ? doubled : flawInItem(item)
      if (flaw) return { ...flaw, about: item.name }
    }
  }
  return undefined
}

export function readBackup(bytes: Uint8Array): Unwrapped<Backup> {
  const read = unwrap(bytes, KIND, (format) =>
    v.pipe(frozenSchema('backupFile', format), backupSchema(format)),
  )
  const fault = 'fault' in read ? read.fault : faultIn(read.contents)
  return fault ? { fault } : read
}
