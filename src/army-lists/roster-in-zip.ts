import { buf as crc32 } from 'crc-32'
import { Unzip, UnzipInflate, unzipSync, type UnzipFileInfo } from 'fflate'
import { BOUNDS, Refusal, type RefusalCode } from './common/refusal'

interface ZipEntry extends UnzipFileInfo {
  isLocked: boolean
  crc: number
  /** Where to start looking for it. */
  offset: number
}

const SIGNATURE = { endOfDirectory: 0x06054b50, entry: 0x02014b50 }
const METHOD = { stored: 0, deflated: 8 }
const IN_ZIP64 = 0xffffffff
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
export function rosterInZip(zip: Uint8Array): Uint8Array {
  try {
    return unpack(zip, chooseRoster(entriesOf(zip)))
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('damaged')
  }
}

/** Where the signature last stands before that place, or -1. */
function lastPlaceOf(signature: number, view: DataView, before: number): number {
  let at = Math.max(-1, before - 4)
  while (at >= 0 && view.getUint32(at, true) !== signature) at--
  return at
}

function entriesOf(zip: Uint8Array): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length)
  // The last record is 22 bytes long, with its signature in the first four.
  let at = lastPlaceOf(SIGNATURE.endOfDirectory, view, zip.length - 18)
  if (at < 0) throw new Refusal('cut-off')

  const listed: UnzipFileInfo[] = []
  unzipSync(zip, { filter: (file) => (listed.push(file), false) })
  // fflate notices neither a password nor a wrong checksum, and does not say where an entry is.
  return listed.reverse().map((file) => {
    at = lastPlaceOf(SIGNATURE.entry, view, at)
    if (at < 0) throw new Refusal('damaged')
    const offset = view.getUint32(at + 42, true)
    return {
      ...file,
      isLocked: view.getUint8(at + 8) % 2 === 1,
      crc: view.getInt32(at + 16, true),
      offset: offset === IN_ZIP64 ? 0 : offset,
    }
  })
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

function unpack(zip: Uint8Array, entry: ZipEntry): Uint8Array {
  if (entry.isLocked) throw new Refusal('locked')
  if (entry.originalSize > BOUNDS.bytes) throw new Refusal('too-large')
  if (!Object.values(METHOD).includes(entry.compression)) throw new Refusal('other-archive')
  const bytes = inflate(zip, entry)
  if (crc32(bytes) !== entry.crc) throw new Refusal('damaged')
  return bytes
}

/** A little at a time, since the stated size may be a lie and `unzipSync` cannot be stopped. */
function inflate(zip: Uint8Array, { name, originalSize, offset }: ZipEntry): Uint8Array {
  const bytes = new Uint8Array(originalSize)
  let [size, isDone] = [0, false]
  const stream = new Unzip((file) => {
    if (file.name !== name || isDone) return
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error
      if (size + chunk.length <= originalSize) bytes.set(chunk, size)
      size += chunk.length
      isDone = isLast
      if (size > BOUNDS.bytes) throw new Refusal('too-large')
    }
    file.start()
  })
  stream.register(UnzipInflate)
  for (let at = offset; at < zip.length && !isDone; at += CHUNK_BYTES)
    stream.push(zip.subarray(at, at + CHUNK_BYTES))
  return bytes
}
