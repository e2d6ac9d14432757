import * as v from 'valibot'

/** What could not be read where the backup was made, as the text of its rows. */
export const SalvageSchema = v.object({ name: v.string(), raw: v.string() })
export type Salvage = v.InferOutput<typeof SalvageSchema>

/** IndexedDB holds things that JSON cannot, and damage may have left one. */
function asJson(_: string, value: unknown): unknown {
  const isInfinite = typeof value === 'number' && !Number.isFinite(value)
  return isInfinite || typeof value === 'bigint' ? String(value) : value
}

export function salvaged(name: string, rows: unknown): Salvage {
  const seen = new WeakSet<object>()
  const withoutRings = (key: string, value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return asJson(key, value)
    return seen.has(value) ? null : (seen.add(value), value)
  }
  try {
    return { name, raw: JSON.stringify(rows ?? null, asJson) }
  } catch {
    return { name, raw: JSON.stringify(rows, withoutRings) }
  }
}
