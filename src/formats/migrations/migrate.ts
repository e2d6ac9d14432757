import { FORMAT } from '@/core/ledger/format'
import { isRecord } from '@/core/model/lists'
import { MIGRATIONS, type Stored } from './steps'

/** Data is brought up to date as it is read, and what is stored is never rewritten. */
export function migrated(kind: Stored, data: unknown, from: unknown): unknown {
  if (typeof from !== 'number' || !Number.isInteger(from) || from < 1 || from > FORMAT)
    return undefined
  const current = MIGRATIONS.slice(from - 1).reduce(
    (old, step) => (step[kind] ? step[kind](old) : old),
    data,
  )
  return kind === 'game' && isRecord(current) ? { ...current, format: FORMAT } : current
}
