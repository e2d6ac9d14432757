import { buf as crc32 } from 'crc-32'
import { Inflate } from 'fflate'
import { BOUNDS, Refusal, type RefusalCode } from './common/refusal'

// fflate's own unzip trusts the stated size and cannot be stopped, so it would unpack a bomb to the
// end. Here the directory is read by hand and the entry inflated a little at a time.

interface ZipEntry {
  name: string
  locked: boolean
  method: number
  crc: number
  packedSize: number
  size: number
  offset: number
}

const END_OF_DIRECTORY = 0x06054b50
const DIRECTORY_ENTRY = 0x02014b50
const IN_ZIP64 = 0xffffffff
const METHOD = { stored: 0, deflated: 8 }
const CHUNK_BYTES = 4096

const OTHER_CONTENTS: [RegExp, RefusalCode][] = [
  [/\.(cat|gst|bsi)z?$|^index\.xml$/i, 'catalogue'],
  [/^xl\/|^Index\/Tables\//, 'workbook'],
  [/^word\/|^content\.xml$/, 'document'],
]

export function isZip(bytes: Uint8Array): boolean {
  // A typed list may begin with the letters PK too.
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) <= 7
}

/** The bytes of the archive's one roster. */
export function rosterInZip(bytes: Uint8Array): Uint8Array {
  try {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    const entry = chooseRoster(directoryOf(bytes, view))
    const header = entry.offset + 30
    const start = header + view.getUint16(header - 4, true) + view.getUint16(header - 2, true)
    return unpack(entry, bytes.subarray(start, start + entry.packedSize))
  } catch (error) {
    // A read past the end, or a stream that does not inflate.
    throw error instanceof Refusal ? error : new Refusal('damaged')
  }
}

function directoryOf(bytes: Uint8Array, view: DataView): ZipEntry[] {
  const earliest = Math.max(0, bytes.length - 22 - 0xffff)
  let end = bytes.length - 22
  while (end >= earliest && view.getUint32(end, true) !== END_OF_DIRECTORY) end--
  if (end < earliest) throw new Refusal('cut-off')

  const u16 = (at: number): number => view.getUint16(at, true)
  const u32 = (at: number): number => view.getUint32(at, true)
  const entries: ZipEntry[] = []
  let at = u32(end + 16) === IN_ZIP64 ? u32(u32(end - 12) + 48) : u32(end + 16)
  while (at < end && u32(at) === DIRECTORY_ENTRY) {
    const extras = at + 46 + u16(at + 28)
    let wide = extras
    while (wide < extras + u16(at + 30) && u16(wide) !== 1) wide += 4 + u16(wide + 2)
    // Zip64 lists, in this order, only the numbers that it has taken over.
    const number = (value: number): number =>
      value === IN_ZIP64 ? Number(view.getBigUint64((wide += 8) - 4, true)) : value
    entries.push({
      name: new TextDecoder().decode(bytes.subarray(at + 46, extras)),
      locked: (u16(at + 8) & 1) === 1,
      method: u16(at + 10),
      crc: view.getInt32(at + 16, true),
      size: number(u32(at + 24)),
      packedSize: number(u32(at + 20)),
      offset: number(u32(at + 42)),
    })
    at = extras + u16(at + 30) + u16(at + 32)
  }
  if (entries.length === 0 && u16(end + 10) > 0) throw new Refusal('damaged')
  return entries
}

function chooseRoster(entries: readonly ZipEntry[]): ZipEntry {
  // A Mac adds hidden companions with the same ending.
  const files = entries.filter(({ name }) => !/\/$|^__MACOSX\/|(^|\/)\.(_|DS_Store)/.test(name))
  const rosters = files.filter(({ name }) => /\.ros$/i.test(name))
  if (rosters.length > 1) throw new Refusal('several-rosters')
  if (rosters[0]) return rosters[0]
  const other = OTHER_CONTENTS.find(([pattern]) => files.some(({ name }) => pattern.test(name)))
  if (other || !files[0] || files.length > 1) throw new Refusal(other?.[1] ?? 'no-roster-inside')
  return files[0]
}

function unpack(entry: ZipEntry, packed: Uint8Array): Uint8Array {
  if (entry.locked) throw new Refusal('locked')
  if (entry.size > BOUNDS.bytes) throw new Refusal('too-large')
  if (!Object.values(METHOD).includes(entry.method)) throw new Refusal('other-archive')
  const bytes = entry.method === METHOD.stored ? packed : inflate(packed, entry.size)
  if (crc32(bytes) !== entry.crc) throw new Refusal('damaged')
  return bytes
}

function inflate(packed: Uint8Array, statedSize: number): Uint8Array {
  const bytes = new Uint8Array(statedSize)
  let size = 0
  const stream = new Inflate((chunk) => {
    if (size + chunk.length <= statedSize) bytes.set(chunk, size)
    size += chunk.length
    if (size > BOUNDS.bytes) throw new Refusal('too-large')
  })
  for (let at = 0; at < packed.length; at += CHUNK_BYTES)
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length)
  return bytes
}
