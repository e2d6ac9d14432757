import { liveQuery } from 'dexie'

/** Calls back now and after each change in any tab. Returns the way to stop. */
export function watchQuery<Value>(
  query: () => Promise<Value>,
  next: (value: Value) => void,
  error: (cause: unknown) => void,
): () => void {
  const subscription = liveQuery(query).subscribe({ next, error })
  return () => subscription.unsubscribe()
}
