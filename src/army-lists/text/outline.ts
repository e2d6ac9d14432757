import { LIMITS } from '@/core/model/limits'
import { AMOUNT, parseAmount, POINTS, SPACED_AMOUNT } from '../common/amounts'
import { tidy, type Leftover, type Unplaced } from '../common/parsed-army'
import { Refusal } from '../common/refusal'
import { countedName, labelOf, type Label } from './unit-label'
import { isUnder, leftoverFrom, type Line } from './lines'
import { isBare, priceIn, type Price } from './price'
import {
  isAside,
  isBattleSize,
  isConfiguration,
  isHeadingName,
  isRemark,
  isTotalName,
} from './vocabulary'

/** A line with a cost, and the lines that belong to it. */
export interface Entry {
  line: Line
  price: Price
  label: Label
  details: Line[]
}

type Role = 'total' | 'size' | 'heading' | 'remark' | 'other'

export interface Sorted {
  line: Line
  role: Role
  price?: Price
  label?: Label
}

/** A list's lines, each put in its place. */
export interface Outline {
  entries: Entry[]
  skipped: Sorted[]
  unplaced: Unplaced[]
}

/** Below this, a number that nothing marks as a cost is more likely a count or a squad's number. */
export const LEAST_BARE_COST = 15
/** Up to this it could still be a count. */
export const MOST_MODELS_LIKELY = 30

const STATED_LIMIT = new RegExp(`(${SPACED_AMOUNT}) ?${POINTS}(?!.*\\d ?${POINTS})`, 'iu')
const PRICED_EACH = new RegExp(
  `${AMOUNT} ?(${POINTS})? ?(each|ea\\b|apiece|per model|ppm)(?!.*= ?\\d)`,
  'iu',
)

export function sortLine(line: Line): Sorted {
  const price = priceIn(line.body)
  const label = price && labelOf(price)
  const name = label?.name ?? line.body
  const as = (role: Role): Sorted => ({ line, role, price, label })
  if (price && isTotalName(name)) return as('total')
  if (isBattleSize(name) && /\d/.test(line.body)) return as('size')
  // "Warlord: Hive Tyrant - 230" is a unit all the same.
  const namesUnit = price && !isBare(price) && /^(warlord|allies):.*\p{L}/iu.test(price.before)
  if ((price && isAside(name)) || (isRemark(line.body) && !namesUnit)) return as('remark')
  // "20 Infantry - 100" is a unit.
  return as(line.isMarkedHeading || (isHeadingName(name) && !label?.models) ? 'heading' : 'other')
}

export function limitIn({ line, price }: Sorted): number | undefined {
  const [, stated] = STATED_LIMIT.exec(line.body) ?? []
  return stated ? parseAmount(stated) : price?.cost
}

export function leftoverOf({ line, price, label }: Omit<Sorted, 'role'>): Leftover {
  return { ...leftoverFrom(line), name: label?.name ?? tidy(line.body), cost: price?.cost }
}

/** How the list as a whole gives its costs. */
export interface Habits {
  /** A builder wrote it, so that every unit has its cost in brackets. */
  isExported: boolean
  commonStyle?: Price['style']
  hasLowerCase: boolean
}

export function habitsOf(sorted: readonly Sorted[]): Habits {
  const styles = sorted.flatMap(({ line, role, price }) =>
    role === 'other' &&
    price &&
    !(isBare(price) && (price.cost ?? 0) < LEAST_BARE_COST) &&
    !(line.bullet && price.style !== 'bracketed' && line.indent > 0)
      ? price.style
      : [],
  )
  const share = (style: Price['style']): number =>
    styles.filter((each) => each === style).length / styles.length
  const isLaidOut = sorted.some(
    ({ line, role, price }) =>
      role === 'size' ||
      line.isMarkedHeading ||
      (line.bullet && !price) ||
      price?.after.startsWith(':'),
  )
  return {
    isExported: isLaidOut && share('bracketed') >= 0.8,
    commonStyle: [...new Set(styles)].find((style) => share(style) > 0.5),
    hasLowerCase: sorted.some(({ line }) => /\p{Ll}/u.test(line.body)),
  }
}

function isTrusted(price: Price, habits: Habits): boolean {
  if (!isBare(price)) return true
  if (habits.isExported) return false
  const least =
    price.style === 'leading' && habits.commonStyle !== 'leading'
      ? MOST_MODELS_LIKELY + 1
      : LEAST_BARE_COST
  return (price.cost ?? 0) >= least
}

/** Pasting strips the indentation that showed these to be part of the unit above. */
function continuesUnit({ line }: Sorted, unit: Entry, habits: Habits): boolean {
  if (/^(\d+ with|with|w\/)\s|^[(+]/i.test(line.body) || /\(\+ ?\d/.test(line.body)) return true
  const followsOn = !line.afterBlank || !!line.bullet || !!countedName(line.body).models
  return followsOn && (habits.isExported || unit.details.some(({ bullet }) => bullet === '•'))
}

/** A heading in a language or a game that the vocabulary does not know. */
function looksLikeHeading({ line }: Sorted, next: Line | undefined, habits: Habits): boolean {
  const isShouted = habits.hasLowerCase && !/\p{Ll}|\d/u.test(line.body)
  const standsApart = habits.isExported && line.afterBlank && !!next?.afterBlank
  return isShouted || standsApart || line.body.endsWith(':')
}

export function outlineOf(sorted: readonly Sorted[], habits: Habits): Outline {
  const outline: Outline = { entries: [], skipped: [], unplaced: [] }
  let unit: Entry | undefined
  let inConfiguration = false

  for (const [index, each] of sorted.entries()) {
    const { line, role, price, label } = each
    const isSum = role === 'total' || (role === 'other' && label?.name === '')
    if (unit && !isSum && isUnder(line, unit.line)) {
      unit.details.push(line)
    } else if (isSum) {
      outline.skipped.push({ ...each, role: 'total' })
    } else if (role === 'remark' && !price && unit && !line.afterBlank) {
      unit.details.push(line)
    } else if (role !== 'other') {
      outline.skipped.push(each)
      if (role === 'heading') [unit, inConfiguration] = [undefined, isConfiguration(line.body)]
    } else if (PRICED_EACH.test(line.body)) {
      outline.unplaced.push({ ...leftoverOf(each), cause: 'each' })
    } else if (price && label && isTrusted(price, habits)) {
      unit = { line, price, label, details: [] }
      if (outline.entries.push(unit) > LIMITS.units + LIMITS.count)
        throw new Refusal('too-many-units')
    } else if (unit && continuesUnit(each, unit, habits)) {
      unit.details.push(line)
    } else if (
      inConfiguration ||
      looksLikeHeading(each, sorted[index + 1]?.line, habits) ||
      isPreamble(outline, each, habits)
    ) {
      outline.skipped.push({ ...each, role: 'remark', price: undefined, label: undefined })
      unit = undefined
    } else {
      const { name, models } = countedName(line.body)
      const cause =
        price && (price.style !== 'leading' || (models ?? 0) >= LEAST_BARE_COST)
          ? 'count-or-cost'
          : /\d\d/.test(name)
            ? 'bad-cost'
            : 'no-cost'
      outline.unplaced.push({ ...leftoverFrom(line), name: tidy(name), cause })
      // Its wargear is no part of the unit before it.
      unit = undefined
    }
  }
  return outline
}

/** A builder names the faction and the like before any unit. A player's first line is a title. */
function isPreamble(
  { entries, skipped, unplaced }: Outline,
  { line }: Sorted,
  habits: Habits,
): boolean {
  if (
    entries.length > 0 ||
    skipped.some(({ role, line }) => role === 'heading' && !line.isMarkedHeading)
  )
    return false
  const isFirst = skipped.length + unplaced.length === 0 && !countedName(line.body).models
  return habits.isExported || isFirst || line.bullet === '&'
}
