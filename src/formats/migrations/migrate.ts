import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/format'
import { isRecord } from '@/core/model/plain-data'
import { FORMAT_1 } from '../format-1/schemas'
import { MIGRATIONS, type Stored } from './steps'

type StoredFile = 'backupFile' | 'houseRulesFile'

/** The schemas of each format before the present one, from format 1 on. */
const FROZEN: readonly Partial<Record<Stored | StoredFile, v.GenericSchema>>[] = [FORMAT_1]

/** What data must be to count as that format's. The present format is left to the live schemas. */
export function frozenSchema(kind: Stored | StoredFile, format: number): v.GenericSchema {
  return FROZEN[format - 1]?.[kind] ?? v.unknown()
}

/** Takes data that its format's frozen schema has accepted through every later step. */
export function upgraded(kind: Stored, data: unknown, from: number): unknown {
  const current = MIGRATIONS.slice(from - 1).reduce(
    (old, step) => (step[kind] ? step[kind](old) : old),
    data,
  )
  const statesFormat = kind === 'game' || kind === 'setupDraft'
  return statesFormat && isRecord(current) ? { ...current, format: FORMAT } : current
}

/**
 * Data is brought up to date as it is read, and what is stored is never rewritten.
 * The result is undefined if the data is not of the format that it claims.
 */
export function migrated(kind: Stored, data: unknown, from: unknown): unknown {
  if (typeof from !== 'number' || !Number.isInteger(from) || from < 1 || from > FORMAT)
    return undefined
  if (from === FORMAT) return upgraded(kind, data, from)
  const old = v.safeParse(frozenSchema(kind, from), data)
  return old.success ? upgraded(kind, old.output, from) : undefined
}
