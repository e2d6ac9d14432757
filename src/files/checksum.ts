import CRC32 from 'crc-32'
import { isRecord } from '@/core/model/lists'

/** With the keys sorted and no spaces, so that it outlasts any way of saving the file again. */
function addJson(crc: number, value: unknown): number {
  if (!isRecord(value)) return CRC32.str(JSON.stringify(value) ?? 'null', crc)
  const isList = Array.isArray(value)
  const keys = Object.keys(value)
  const written = isList ? keys : keys.filter((key) => value[key] !== undefined).sort()
  const inside = written.reduce(
    (last, key, index) =>
      addJson(
        CRC32.str(`${index > 0 ? ',' : ''}${isList ? '' : `${JSON.stringify(key)}:`}`, last),
        value[key],
      ),
    CRC32.str(isList ? '[' : '{', crc),
  )
  return CRC32.str(isList ? ']' : '}', inside)
}

export function checksumOf(data: object): string {
  return (addJson(0, data) >>> 0).toString(16).padStart(8, '0')
}

/** A file with no checksum passes, so that one can be written by hand. */
export function isIntact({ checksum, ...rest }: Record<string, unknown>): boolean {
  try {
    return checksum === undefined || checksum === checksumOf(rest)
  } catch {
    // Nested deeper than the stack, which nothing of ours is.
    return false
  }
}
