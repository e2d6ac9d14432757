import type { SavedKind } from '@/core/model/saved-items'
import { FROM_FORMAT_1 } from './from-format-1'

export type Stored = 'game' | 'entry' | 'tap' | SavedKind | 'event' | 'setupDraft'

/** Turns each kind of thing from one format into the next. A kind that is left out stays as it is. */
export type Migration = Partial<Record<Stored, (old: unknown) => unknown>>

/** The first leads from format 1 to 2. A step changes no figure that was recorded. */
export const MIGRATIONS: readonly Migration[] = [FROM_FORMAT_1]
