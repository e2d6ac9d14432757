import CRC32 from 'crc-32'

// A long code is too dense for one phone to read off another, so it is shown as several in turn.

const FRAME = 400
const PART = /^ADJUTANT1P,(\w+),(\d+),(\d{1,2}),(.*)$/

export function framesOf(code: string): string[] {
  const count = Math.ceil(code.length / FRAME)
  if (count <= 1) return [code]
  const [mark, size] = [(CRC32.str(code) >>> 0).toString(36), Math.ceil(code.length / count)]
  return Array.from(
    { length: count },
    (_, at) => `ADJUTANT1P,${mark},${at},${count},${code.slice(at * size, (at + 1) * size)}`,
  )
}

/** Takes frames in any order, and gives the code once it has them all. Any other text passes straight through. */
export function frameCollector(): (text: string) => string | { have: number; of: number } {
  let [current, parts] = ['', new Map<number, string>()]
  return (text) => {
    const [, mark, at, count, part = ''] = PART.exec(text) ?? []
    if (!mark) return text
    if (mark !== current) [current, parts] = [mark, new Map()]
    parts.set(Number(at), part)
    if (parts.size < Number(count)) return { have: parts.size, of: Number(count) }
    return Array.from({ length: Number(count) }, (_, index) => parts.get(index)).join('')
  }
}
