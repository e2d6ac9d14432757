import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js'
import { detect } from 'chardet'
import { checked, type ParsedArmy } from './common/parsed-army'
import { BOUNDS, Refusal, type Refused } from './common/refusal'
import { readCsv } from './csv/read-csv'
import { foreignFile, foreignText } from './foreign-files'
import { parseJsonRoster } from './roster/parse-json'
import { readRoster } from './roster/read-roster'
import { parseXmlRoster } from './roster/parse-xml'
import { readText } from './text/read-text'
import { isZip, rosterInZip } from './roster-in-zip'

export type Outcome = { army: ParsedArmy } | { refused: Refused }

/** chardet is slow on megabytes. This much is many times the longest real list. */
const ENCODING_SAMPLE_BYTES = 250_000

/** Reads a file's bytes, or pasted text, by its content alone. */
export function readArmy(source: Uint8Array | string): Outcome {
  try {
    if (source.length > BOUNDS.bytes) throw new Refusal('too-large')
    return { army: checked(typeof source === 'string' ? readPasted(source) : readFile(source)) }
  } catch (error) {
    if (error instanceof Refusal) return { refused: { code: error.code, about: error.about } }
    throw error
  }
}

function readPasted(text: string): ParsedArmy {
  return rosterIn(text) ?? listIn(text)
}

function readFile(file: Uint8Array): ParsedArmy {
  const bytes = isZip(file) ? rosterInZip(file) : file
  const foreign = isZip(bytes) ? 'no-roster-inside' : foreignFile(bytes)
  if (foreign) throw new Refusal(foreign)
  // Programs write rosters in UTF-8. Only what people save themselves needs its encoding named.
  return rosterIn(legacyHookDecode(bytes)) ?? listIn(legacyHookDecode(bytes, encodingOf(bytes)))
}

function encodingOf(bytes: Uint8Array): string {
  const encoding = normalizeEncoding(detect(bytes.subarray(0, ENCODING_SAMPLE_BYTES)) ?? '')
  // chardet also knows encodings that no browser reads, such as UTF-32.
  if (!encoding) throw new Refusal('binary')
  return encoding
}

/** Undefined for a text that may be a typed list or a table. Any other is read or refused here. */
function rosterIn(whole: string): ParsedArmy | undefined {
  // A chat message keeps a list between code fences.
  const text = whole.trimStart().replace(/^```\w*\s*([^]*)```\s*$/, '$1')
  if (text === '') throw new Refusal('empty')
  const foreign = foreignText(text)
  if (foreign) throw new Refusal(foreign)
  if (/^<[?!a-z]/i.test(text)) return readRoster(parseXmlRoster(text), 'battlescribe')
  const isJson = /^(\{\s*("|\}|$)|\[\s*[[{"])/.test(text)
  return isJson ? readRoster(parseJsonRoster(text), 'new-recruit') : undefined
}

function listIn(text: string): ParsedArmy {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|[\n\r\u2028\u2029]/, BOUNDS.lines + 1)
  if (lines.length > BOUNDS.lines) throw new Refusal('too-many-lines')
  // A code fence would pass for a table's title. Its line stays, so that the others keep their numbers.
  const unfenced = lines.map((line) => (/^```\w*$/.test(line.trim()) ? '' : line))
  return readCsv(unfenced) ?? readText(unfenced)
}
