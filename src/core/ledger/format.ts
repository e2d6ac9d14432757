export const FORMAT = 1

export type Stored = 'game' | 'entry' | 'tap' | 'armies' | 'scenarios' | 'houseRules'

/** Turns each kind of thing from one format into the next. A kind that is left out stays as it is. */
export type Migration = Partial<Record<Stored, (old: unknown) => unknown>>

/** The first leads from format 1 to 2. A new rule is filled in with the old behaviour. */
export const MIGRATIONS: readonly Migration[] = []
