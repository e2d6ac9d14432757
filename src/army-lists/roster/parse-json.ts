import { isRecord } from '@/core/model/plain-data'
import { BOUNDS, Refusal } from '../common/refusal'
import { isCatalogueRoot, type RosterNode } from './selections'

/** Builders whose JSON is not read, each with keys that only it has together. */
const OTHER_BUILDERS: [name: string, ...keys: string[]][] = [
  ['Old World Builder', 'game', 'army', 'core'],
  ['Old World Builder', 'game', 'army', 'characters'],
  ['Old World Builder', 'army', 'armyComposition'],
  ['Rosterizer', 'rulebook', 'snapshot'],
  ['Rosterizer', 'rulebook', 'history'],
  ['Army Forge', 'gameSystem', 'list'],
  ['Army Forge', 'gameSystem', 'units'],
]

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
  // A backup of Old World Builder's is a list of its lists.
  const list: unknown = Array.isArray(data) ? data[0] : data
  const [builder] =
    OTHER_BUILDERS.find(([, ...keys]) => isRecord(list) && keys.every((key) => key in list)) ?? []
  if (builder) throw new Refusal('other-builder', builder)
  const isCatalogue = isRecord(data) && Object.keys(data).some(isCatalogueRoot)
  throw new Refusal(isCatalogue ? 'catalogue' : 'other-data')
}
