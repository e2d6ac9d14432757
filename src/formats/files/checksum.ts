import CRC32 from 'crc-32'
import { isRecord } from '@/core/model/plain-data'

/** A longer text goes in piece by piece, so that it is never in memory twice more. */
const PIECE_LENGTH = 10_000
const PIECES = new RegExp(`.{1,${PIECE_LENGTH}}`, 'gsu')

function addLongText(crc: number, text: string): number {
  let last = CRC32.str('"', crc)
  for (const [piece] of text.matchAll(PIECES))
    last = CRC32.str(JSON.stringify(piece).slice(1, -1), last)
  return CRC32.str('"', last)
}

/** With the keys sorted and no spaces, so that it outlasts any way of saving the file again. */
function addJson(crc: number, value: unknown): number {
  if (typeof value === 'string' && value.length > PIECE_LENGTH) return addLongText(crc, value)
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
  return checksum === undefined || checksum === checksumOf(rest)
}
