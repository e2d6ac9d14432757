import { tidy, type Leftover } from '../common/parsed-army'

export interface Line {
  number: number
  /** As the player would recognise it. */
  text: string
  /** Without its bullet and its markup. */
  body: string
  indent: number
  /** Empty for none. BattleScribe's dots are one bullet, and their number is the depth. */
  bullet: string
  depth: number
  /** Set off by `#`, `++` or the like. */
  isMarkedHeading: boolean
  afterBlank: boolean
}

/** A unit's name and cost come well within this. What follows is wargear. */
const LONGEST = 400
const TAB = '    '

const BULLET =
  /^(?:((?:\. )+|·{2,} ?)|([•◦▪▫‣⁃·○●■□►▸→↳]|[-–—*+&>](?= |\p{L}))\s*|(\d{1,3}[.)]) (?=\D))/u
const SECOND_LEVEL = '◦▫○□'
const FENCED = /^([+=#~–—-])\1*\s*(.*?[^+=#~–—\s-])\s*\1+$|^#+ +(.*)$/
const EMPHASIS = /\*\*|__|`|\[\/?(?:b|i|u|code|quote|size|color)(?:=[^\]]{0,20})?\]/gi

function unfenced(text: string): string {
  const [, , fenced, hashed] = FENCED.exec(text) ?? []
  const inner = fenced ?? hashed
  return inner === undefined ? text : unfenced(inner)
}

function lineFrom(raw: string, number: number, afterBlank: boolean): Line {
  const indent = (/^\s{0,80}/.exec(raw)?.[0] ?? '').replaceAll('\t', TAB).length
  // A tab sets a cost off from a name as a dash does.
  const text = tidy(
    raw
      .trim()
      .slice(0, 10 * LONGEST)
      .replace(/\t+(?=\d[^\t]*$)/, ' - '),
    LONGEST,
  )
  const plain = text.replace(EMPHASIS, '').trim()
  const heading = unfenced(plain)
  const [mark = '', dots, sign, numbered] = heading === plain ? (BULLET.exec(plain) ?? []) : []
  const bullet = dots ? '.' : (sign ?? (numbered ? '1.' : ''))
  const depth = dots
    ? Math.ceil(dots.trim().length / (dots.startsWith('·') ? 4 : 2))
    : Number(!!bullet) + Number(!!sign && SECOND_LEVEL.includes(sign))
  const body = heading.slice(mark.length).trim()
  return {
    number,
    text,
    body,
    indent,
    bullet,
    depth,
    isMarkedHeading: heading !== plain,
    afterBlank,
  }
}

/** Blank lines and rules are dropped, and remembered in the line that follows. */
export function* linesFrom(raws: readonly string[]): Generator<Line> {
  const isBlank = (raw: string | undefined): boolean => !/[\p{L}\d]/u.test(raw ?? '')
  for (const [index, raw] of raws.entries())
    if (!isBlank(raw)) yield lineFrom(raw, index + 1, isBlank(raws[index - 1]))
}

/** Whether the line belongs to `above`, by its indentation or its bullet. */
export function isUnder(line: Line, above: Line): boolean {
  if (line.isMarkedHeading) return false
  if (line.bullet === '.') return line.depth > (above.bullet === '.' ? above.depth : 0)
  if (line.bullet === '1.' && above.bullet === '1.') return line.indent > above.indent + 1
  if (line.indent !== above.indent && !(line.bullet && !above.bullet))
    return line.indent > above.indent
  return line.depth > above.depth || (!!line.bullet && above.bullet === '1.')
}

export function leftoverFrom({ number, text }: Line): Leftover {
  return { line: number, text: tidy(text) }
}
