import { isRecord } from '@/core/model/lists'
import { BOUNDS, Refusal } from '../common/refusal'
import { isCatalogueRoot, type RosterNode } from './selections'

/** How many brackets are left open. Too deep a nest is refused before anything is built. */
function openBrackets(text: string): number {
  let depth = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const mark = text[at]
    if (inString && mark === '\\') at++
    else if (mark === '"') inString = !inString
    else if (inString) continue
    else if (mark === '}' || mark === ']') depth--
    else if ((mark === '{' || mark === '[') && ++depth > BOUNDS.depth) throw new Refusal('too-deep')
  }
  return depth
}

function parse(text: string): unknown {
  const stopsShort = openBrackets(text) > 0
  try {
    return JSON.parse(text)
  } catch (error) {
    if (stopsShort) throw new Refusal('cut-off')
    // Engines differ in how they say where.
    const [, position] = /position (\d+)/.exec(String(error)) ?? []
    const line = position && text.slice(0, Number(position)).split('\n').length
    throw line ? new Refusal('malformed', String(line)) : new Refusal('damaged')
  }
}

export function parseJsonRoster(text: string): RosterNode {
  const data = parse(text)
  if (isRecord(data) && isRecord(data.roster)) return data.roster
  const isCatalogue = isRecord(data) && Object.keys(data).some(isCatalogueRoot)
  throw new Refusal(isCatalogue ? 'catalogue' : 'other-data')
}
