import { LIMITS } from '@/core/model/limits'
import { sum } from '@/core/model/lists'
import { tidy } from '../../common/parsed-army'
import { Refusal } from '../../common/refusal'
import {
  isBattleSize,
  isComment,
  isHeadingName,
  isPointsLeft,
  isRemark,
  isSentence,
  isSubtotalName,
  isTotalName,
} from '../../common/vocabulary'
import { countedName, labelOf, withoutGear, type Label } from './label'
import { markupOf, type Markup } from './markup'
import { hasLooseCost, isBare, LEAST_BARE_COST, MOST_GEAR_COST, priceIn, type Price } from './price'

/** What a line's own words make it. Any `other` may be a unit. */
type Kind = 'total' | 'subtotal' | 'size' | 'heading' | 'remark' | 'other'

export interface Line extends Markup {
  number: number
  /** As the player would recognise it. */
  text: string
  afterBlank: boolean
  price?: Price
  label: Label
  kind: Kind
  /** How many ordinary lines it takes as long to read as. */
  effort: number
}

/** Of a longer line the middle is left out, which is wargear. */
export const LONGEST_LINE = 1200
/** A unit's own line weighs as much as this many priced options. Units weigh less than the most, on average. */
const UNIT_WEIGHT = 3
const MOST_WEIGHT_PER_UNIT = 6
/** Each further number on a line may be another unit's cost. */
const MOST_NUMBERS_OF_UNIT = 3

const ORDINARY_LINE_LENGTH = 100

/** A table has no costs that show here, but it is not this long. */
const MOST_LINES_UNPRICED = 2 * LIMITS.units
/** A builder's page, with all of a unit's rules, has fewer. */
const MOST_LINES_PER_COST = 300
/** OnlineCodex begins with what each slot costs. */
const SHARE_OF_ARMY = /: [\d.]+ pkt\.? [\d.,]+ ?%$/i
const PLAIN_NAME = /^[\p{L}\p{M}\d .,:'’"“”&/+()[\]-]{0,60}$/u
const STRAY_SIGNS = /[\\^`{}<>$~]/
const YEAR = /^20[2-4]\d$/

function kindOf({ body, isMarkedHeading }: Markup, { name, models }: Label, price?: Price): Kind {
  if (isComment(body)) return 'remark'
  const isNameless = !/\p{L}/u.test(name) || (price?.outOf !== undefined && !price.before)
  // No army costs as much as a membership number.
  if (isNameless && (price?.cost ?? 0) > LIMITS.score) return 'remark'
  if (price && (isNameless || isTotalName(name))) return 'total'
  if (price && (isSubtotalName(name) || SHARE_OF_ARMY.test(body))) return 'subtotal'
  if (isBattleSize(name) && /\d/.test(body)) return 'size'
  if (price?.style === 'trailing' && YEAR.test(String(price.cost))) return 'remark'
  // "Warlord: Hive Tyrant - 230" is a unit all the same.
  const namesUnit =
    price &&
    (price.cost ?? 0) > MOST_GEAR_COST &&
    /^(warlord|general|allies):.*\p{L}/iu.test(price.before)
  if ((price && isPointsLeft(name)) || (isRemark(body) && !namesUnit)) return 'remark'
  // "20 Infantry - 100" is a unit.
  return isMarkedHeading || (isHeadingName(name) && !models) ? 'heading' : 'other'
}

/** The line as it reads with other words in it. */
export function reworded(line: Omit<Line, 'label' | 'kind'>, body: string): Line {
  const price = priceIn(body)
  const label = price ? labelOf(price) : countedName(body)
  const worded = { ...line, body, price, label }
  return { ...worded, kind: kindOf(worded, label, price) }
}

function oneLine(raw: string): string {
  // A tab sets a cost off from a name as a dash does.
  const text = tidy(raw.trim().replace(/\t(?=\d[^\t]*$)/, ' - '), Infinity)
  const half = LONGEST_LINE / 2
  return text.length > LONGEST_LINE ? `${text.slice(0, half)} ${text.slice(-half)}` : text
}

/** Blank lines and rules are dropped, and remembered in the line that follows. */
export function linesFrom(raws: readonly string[]): Line[] {
  const filled = raws.flatMap((raw, index) => (/[\p{L}\d]/u.test(raw) ? { raw, index } : []))
  const gaps = filled.map(({ index }, at) => index - (filled[at - 1]?.index ?? -Infinity))
  // Some mail and chat programs put a blank line after every line.
  const usualGap = gaps.reduce((least, gap) => Math.min(least, gap), 2)
  const isQuoted = filled.every(({ raw }) => raw.startsWith('>'))
  let [weight, costs] = [0, 0]
  return filled.map(({ raw: quoted, index }, at) => {
    const raw = isQuoted ? quoted.replace(/^> ?/, '') : quoted
    const text = oneLine(raw)
    const markup = markupOf(raw, text)
    const afterBlank = (gaps[at] ?? 0) > usualGap
    const numbers = text.match(/\d[\d,.]*\d/g)?.length ?? 0
    const effort = Math.max(1, numbers, text.length / ORDINARY_LINE_LENGTH)
    const line = reworded({ ...markup, number: index + 1, text, afterBlank, effort }, markup.body)
    // A text with far too many costs is refused before the rest of it is read.
    if (line.price) weight += line.bullet || line.indent || !isPriced(line) ? 1 : UNIT_WEIGHT
    if (isPriced(line)) weight += UNIT_WEIGHT * Math.max(0, numbers - MOST_NUMBERS_OF_UNIT)
    if (weight > MOST_WEIGHT_PER_UNIT * LIMITS.units) throw new Refusal('too-many-units')
    if (isPlainlyPriced(line)) costs++
    if (at > MOST_LINES_UNPRICED && at > costs * MOST_LINES_PER_COST) throw new Refusal('no-units')
    return line
  })
}

export const effortOf = (lines: readonly Line[]): number => sum(lines, ({ effort }) => effort)

export const costOf = ({ price }: Line): number => price?.cost ?? 0

/** Whether the line has a cost, and not just a small number that is more likely a count. */
export function isPriced({ price }: Line): boolean {
  return !!price && (!isBare(price) || (price.cost ?? 0) >= LEAST_BARE_COST)
}

/** A cost beside something like a name, which code and noise seldom have. */
export function isPlainlyPriced(line: Line): boolean {
  return (
    isPriced(line) && !STRAY_SIGNS.test(line.body) && PLAIN_NAME.test(withoutGear(line.label.name))
  )
}

/** "Wounds: 99" and "80 points left" are no costs. "Enhancement: Lantern (15 pts)" is one. */
export function isFigureOfList({ kind, price, body }: Line): boolean {
  const saysPoints =
    price?.style === 'worded' || price?.style === 'bracketed' || price?.style === 'added'
  return kind === 'remark' && !isComment(body) && !(saysPoints && /: .*\p{L}/u.test(price.before))
}

/** A short name and a plain cost: no figure of a header, a table or a sentence. */
export function looksLikeUnit(line: Line): boolean {
  const { kind, price, label, body } = line
  const isPlain = !!price && !isBare(price) && price.style !== 'added' && !/\d/.test(price.after)
  return (
    kind === 'other' &&
    isPlain &&
    costOf(line) >= LEAST_BARE_COST &&
    !/[\d:]/.test(label.name) &&
    !isSentence(body)
  )
}

/** Such a line is never dropped in silence. */
export function mayHoldCost(line: Line): boolean {
  return !isFigureOfList(line) && (isPriced(line) || hasLooseCost(line.body))
}
