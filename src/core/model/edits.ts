import { isRecord, sameData } from './plain-data'

/** Objects, and equally long lists of objects, can be compared part by part. */
function haveSameParts(values: unknown[]): values is Record<string, unknown>[] {
  const [first] = values
  return values.every((value) =>
    Array.isArray(first)
      ? Array.isArray(value) && value.length === first.length && value.every(isRecord)
      : isRecord(value) && !Array.isArray(value),
  )
}

/**
 * Makes the same edits to `current` that turned `original` into `edited`, and no others. Where both
 * have changed one value, `winner` says which stands.
 */
export function withSameEdits(
  original: unknown,
  edited: unknown,
  current: unknown,
  winner: 'edited' | 'current',
): unknown {
  if (sameData(original, edited)) return current
  if (sameData(original, current)) return edited
  const all = [original, edited, current]
  if (!haveSameParts(all)) return winner === 'edited' ? edited : current
  const parts = [...new Set(all.flatMap(Object.keys))].map((key) => {
    const [was, wanted, is] = all.map((each) => each[key])
    return [key, withSameEdits(was, wanted, is, winner)] as const
  })
  return Array.isArray(current) ? parts.map(([, part]) => part) : Object.fromEntries(parts)
}
