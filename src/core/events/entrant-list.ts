import { LIMITS } from '../model/limits'
import { spellingOf } from '../queries/people'

export interface ListedEntrant {
  name: string
  group?: string
  /** Whatever else was on the line. */
  leftOut?: string
  fault?: 'too-long' | 'repeated'
}

export const LONGEST_LIST = 20_000

const NUMBERING = /^(?:\d{1,3}(?:[.):]\s*|\s+|$)|[-*•·]\s*|#$)/
const HEADING =
  /^((first|full|last|player) )?(names?|players?|entrants?|spieler|teilnehmer|noms?|joueurs?):?$/i
const WITH_GROUP = /^(.+?)(?: [-–—|] (.+)| ?\(([^()]+)\))$/

/** A separator inside quotes or brackets separates nothing. */
function cellsOf(line: string, separator: string): string[] {
  const cells = ['']
  for (const [part] of line.matchAll(/"[^"]*"|\([^()]*\)|[^]/g)) {
    if (part === separator) cells.push('')
    else cells[cells.length - 1] += part
  }
  const tidy = cells.map((cell) =>
    cell
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^"(.*)"$/, '$1'),
  )
  return tidy[0]?.replace(NUMBERING, '') ? tidy : tidy.slice(1)
}

function entrantIn([first = '', second, ...others]: string[]): ListedEntrant {
  const bare = first.replace(NUMBERING, '')
  const [, name = bare, dashed, bracketed] = (!second && WITH_GROUP.exec(bare)) || []
  return {
    name,
    group: second || dashed || bracketed,
    leftOut: others.filter(Boolean).join(', ') || undefined,
  }
}

/**
 * Reads a name on each line, with an optional faction or club after a tab, a semicolon, a comma or a
 * dash, or in brackets. A single line of three or more, with no tabs, is a list of names.
 */
export function readEntrants(text: string, taken: readonly string[]): ListedEntrant[] {
  const separator = ['\t', ';'].find((each) => text.trim().includes(each)) ?? ','
  const lines = text
    .normalize()
    .split(/[\r\n]+/)
    .map((line) => cellsOf(line, separator))
    .filter(([name]) => name)
  const isOneList = lines.length === 1 && lines.flat().length > 2 && separator !== '\t'
  const rows = isOneList
    ? lines
        .flat()
        .filter(Boolean)
        .map((name) => [name])
    : lines
  const seen = new Set(taken.map(spellingOf))
  return rows
    .filter((cells, at) => at > 0 || !cells.some((cell) => HEADING.test(cell)))
    .map(entrantIn)
    .map((entrant) => {
      const isTooLong =
        Math.max(entrant.name.length, entrant.group?.length ?? 0) > LIMITS.nameLength
      const isRepeat = seen.size === seen.add(spellingOf(entrant.name)).size
      return { ...entrant, fault: isTooLong ? 'too-long' : isRepeat ? 'repeated' : undefined }
    })
}
