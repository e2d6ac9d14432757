import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/format'
import type { Id } from '@/core/model/values'
import { migrated } from '@/formats/migrations/migrate'
import { PendingTapSchema, type PendingTap } from './pending-tap'

const PREFIX = 'adjutant.unsaved.'

/** Web storage may be forbidden or full, and a spare may be spoilt. None of that stops play. */
function attempt<Value>(job: () => Value): Value | undefined {
  try {
    return job()
  } catch {
    return undefined
  }
}

function parsed(text: string | null): PendingTap | undefined {
  return attempt(() => {
    const { format, tap } = JSON.parse(text ?? '')
    return v.parse(PendingTapSchema, migrated('tap', tap, format))
  })
}

/** Copies of pending taps in web storage, which is written at once and is shared by all tabs. */
export class SpareTaps {
  constructor(private readonly storage: Storage | undefined) {}

  all(): PendingTap[] {
    const keys = attempt(() => Object.keys(this.storage ?? {})) ?? []
    return keys.flatMap((key) => (key.startsWith(PREFIX) && parsed(this.textAt(key))) || [])
  }

  has(id: Id): boolean {
    return this.textAt(PREFIX + id) !== null
  }

  put(tap: PendingTap): void {
    attempt(() =>
      this.storage?.setItem(PREFIX + tap.stamp.id, JSON.stringify({ format: FORMAT, tap })),
    )
  }

  remove(id: Id): void {
    attempt(() => this.storage?.removeItem(PREFIX + id))
  }

  private textAt(key: string): string | null {
    return attempt(() => this.storage?.getItem(key)) ?? null
  }
}

/** What another tab's change to web storage means, if it is about a spare. */
export function spareChangedIn({
  key,
  newValue,
}: Pick<StorageEvent, 'key' | 'newValue'>): [id: Id, spare: PendingTap | undefined] | undefined {
  return key?.startsWith(PREFIX) ? [key.slice(PREFIX.length), parsed(newValue)] : undefined
}
