import { decodeText } from '@/formats/files/decode'
import { checked, type ParsedArmy } from './common/parsed-army'
import { BOUNDS, Refusal, type Refused } from './common/refusal'
import { readTable } from './csv/read-csv'
import { foreignFile, foreignText } from './foreign-files'
import { parseJsonRoster } from './roster/json'
import { readRoster } from './roster/roster'
import { parseXmlRoster } from './roster/xml'
import { readText } from './text/text'
import { isZip, rosterInZip } from './zip'

export type Outcome = { reading: ParsedArmy } | { refused: Refused }

/** Reads a file's bytes, or pasted text, by its content alone. */
export function readArmy(source: Uint8Array | string): Outcome {
  try {
    if (source.length > BOUNDS.bytes) throw new Refusal('too-large')
    return { reading: checked(read(typeof source === 'string' ? source : textOf(source))) }
  } catch (error) {
    if (error instanceof Refusal) return { refused: { code: error.code, about: error.about } }
    throw error
  }
}

function textOf(file: Uint8Array): string {
  const bytes = isZip(file) ? rosterInZip(file) : file
  const foreign = isZip(bytes) ? 'no-roster-inside' : foreignFile(bytes)
  if (foreign) throw new Refusal(foreign)
  return decodeText(bytes)
}

function read(whole: string): ParsedArmy {
  // A chat message keeps a list between code fences.
  const text = whole.trimStart().replace(/^```\w*\s*([^]*)```\s*$/, '$1')
  if (text === '') throw new Refusal('empty')
  const foreign = foreignText(text)
  if (foreign) throw new Refusal(foreign)
  if (/^<[?!a-z]/i.test(text)) return readRoster(parseXmlRoster(text), 'battlescribe')
  if (/^(\{\s*("|\}|$)|\[\s*[[{"])/.test(text))
    return readRoster(parseJsonRoster(text), 'new-recruit')

  const lines = whole.replace(/^\uFEFF/, '').split(/\r\n|[\n\r\u2028\u2029]/, BOUNDS.lines + 1)
  if (lines.length > BOUNDS.lines) throw new Refusal('too-many-lines')
  return readTable(lines) ?? readText(lines)
}
