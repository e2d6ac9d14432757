import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js'
import * as v from 'valibot'
import { BriefingSchema, ReportSchema } from '@/core/events/fixtures'
import { FORMAT } from '@/core/ledger/format'
import { ArmyListSchema } from '@/core/model/army'
import { MissionSchema } from '@/core/model/mission'

// What passes from phone to phone as a QR code or as text: JSON, gzipped, in URL-safe base 64.
// Gzip's checksum is what catches a damaged code.

const PREFIX = 'ADJUTANT1D,'
/** Gzip can grow a thousandfold, so this also bounds what is unpacked. */
const LONGEST_CODE = 20_000

export const DataCodeSchema = v.variant('kind', [
  v.object({ kind: v.literal('army'), army: ArmyListSchema }),
  v.object({ kind: v.literal('mission'), mission: MissionSchema }),
  v.object({ kind: v.literal('briefing'), briefing: BriefingSchema }),
  v.object({ kind: v.literal('report'), report: ReportSchema }),
])
export type CodeContents = v.InferOutput<typeof DataCodeSchema>
export type CodeFault = 'not-a-code' | 'damaged-code' | 'newer-code'

function through(data: BlobPart, stream: CompressionStream | DecompressionStream): Response {
  return new Response(new Blob([data]).stream().pipeThrough(stream))
}

/** Undefined if it would be too long to be read. */
export async function writeDataCode(contents: CodeContents): Promise<string | undefined> {
  const json = JSON.stringify({ format: FORMAT, ...v.parse(DataCodeSchema, contents) })
  const bytes = new Uint8Array(await through(json, new CompressionStream('gzip')).arrayBuffer())
  const code = `${PREFIX}${toBase64url(bytes)}.`
  return code.length <= LONGEST_CODE ? code : undefined
}

/** A pasted code may have been wrapped into lines, or put among other words. */
export async function readDataCode(text: string): Promise<CodeContents | CodeFault> {
  const [, rest] = text
    .slice(0, 2 * LONGEST_CODE)
    .replace(/\s/g, '')
    .split(PREFIX)
  if (rest === undefined) return 'not-a-code'
  try {
    const [packed = ''] = rest.slice(0, LONGEST_CODE).split('.')
    const bytes = fromBase64url(packed)
    const data = await through(bytes, new DecompressionStream('gzip')).json()
    return data.format > FORMAT ? 'newer-code' : v.parse(DataCodeSchema, data)
  } catch {
    return 'damaged-code'
  }
}
