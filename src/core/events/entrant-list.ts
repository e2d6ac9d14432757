import { LIMITS } from '../model/limits'
import { spellingOf } from '../queries/people'

export interface ListedEntrant {
  name: string
  group?: string
  fault?: 'too-long' | 'repeated'
}

export const LONGEST_LIST = 20_000

const NUMBERING = /^(?:\d{1,3}(?:[.):]\s*|\s+|[,;])|[-*•·]\s*)/
const BETWEEN = /\t|;|,|\s[-–—|]\s|\(|\)$/
const HEADINGS = /^(names?|players?|entrants?|spieler|teilnehmer|noms?|joueurs?):?$/i

function cellsOf(line: string): string[] {
  const bare = line.normalize().trim().replace(NUMBERING, '')
  // A spreadsheet quotes a cell that has a comma in it.
  const [, quoted, rest = bare] = /^"([^"]*)"(.*)/.exec(bare) ?? []
  return [quoted ?? '', ...rest.split(BETWEEN)]
    .map((cell) =>
      cell
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^"(.*)"$/, '$1'),
    )
    .filter(Boolean)
}

/**
 * Reads a name on each line, with an optional faction or club after a comma, a tab or a dash, or in
 * brackets. A single line of three or more is a list of names.
 */
export function readEntrants(text: string, taken: readonly string[]): ListedEntrant[] {
  const lines = text
    .split(/[\r\n]+/)
    .map(cellsOf)
    .filter((cells) => cells.length > 0)
  const rows =
    lines.length === 1 && (lines[0]?.length ?? 0) > 2 ? lines.flat().map((name) => [name]) : lines
  const seen = new Set(taken.map(spellingOf))
  return rows
    .filter(([name = ''], at) => at > 0 || !HEADINGS.test(name))
    .map(([name = '', group]) => {
      const isTooLong = Math.max(name.length, group?.length ?? 0) > LIMITS.nameLength
      const isRepeat = seen.size === seen.add(spellingOf(name)).size
      return { name, group, fault: isTooLong ? 'too-long' : isRepeat ? 'repeated' : undefined }
    })
}
