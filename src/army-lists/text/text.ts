import { LIMITS } from '@/core/model/limits'
import { exact, sum } from '@/core/model/lists'
import { asLimit, tidy, type Guess, type Reading, type ReadUnit, type Unplaced } from '../reading'
import { Refusal } from '../refusal'
import { labelOf } from './label'
import { linesFrom } from './lines'
import { dialectOf, modelsUnder, type Dialect } from './models'
import { costsUnder, unnest, type Placed, type Reckoning } from './nested'
import {
  habitsOf,
  leftoverOf,
  limitIn,
  MOST_MODELS_LIKELY,
  sortLine,
  type Entry,
  type Habits,
  type Outline,
  type Sorted,
} from './outline'
import { isBare } from './price'
import { costOfAll, statedTotal, subtotalsIn, withoutTitle } from './totals'
import { isHeadingName, isRemark } from './vocabulary'

/** With more loose lines than this to each unit, and no word for points, the text is prose. */
const MOST_UNPLACED_PER_UNIT = 4

/** A list with far too many units is refused before the rest of it is read. */
function sortedLines(raws: readonly string[]): Sorted[] {
  const sorted: Sorted[] = []
  let priced = 0
  for (const line of linesFrom(raws)) {
    const each = sortLine(line)
    const isUnit =
      each.role === 'other' && each.price && each.price.style !== 'leading' && !line.bullet
    if (isUnit && ++priced > 1.5 * LIMITS.units) throw new Refusal('too-many-units')
    sorted.push(each)
  }
  return sorted
}

/** Some lists put each cost on a line of its own, under the name. */
function withCostsJoined(sorted: readonly Sorted[]): Sorted[] {
  const takesCost = (at: number): boolean =>
    sorted[at]?.role === 'other' &&
    !sorted[at].price &&
    !sorted[at].line.bullet &&
    sorted[at + 1]?.label?.name === ''
  if (sorted.filter((_, at) => takesCost(at)).length < 2) return [...sorted]
  return sorted.flatMap((each, at) => {
    const next = sorted[at + 1]?.price
    if (takesCost(at - 1)) return []
    if (!takesCost(at) || !next) return each
    const price = { ...next, before: each.line.body }
    return { ...each, price, label: labelOf(price) }
  })
}

/** Some lists mark every unit up as a heading. */
function withUnitsUnmarked(sorted: readonly Sorted[]): Sorted[] {
  const hasPlainUnits =
    sorted.filter(({ role, price }) => role === 'other' && price && !isBare(price)).length > 0
  return sorted.map((each) =>
    !hasPlainUnits && each.role === 'heading' && each.label && !isHeadingName(each.label.name)
      ? { ...each, role: 'other' }
      : each,
  )
}

function unitFrom(placed: Placed, dialect: Dialect, habits: Habits): ReadUnit {
  const { label, price } = placed
  const counted = label.models ? { models: label.models } : modelsUnder(placed, dialect)
  const cost = price.cost ?? 0
  const couldBeCount =
    isBare(price) &&
    price.style !== habits.commonStyle &&
    !label.models &&
    cost <= MOST_MODELS_LIKELY
  const doubts: (Guess | false | undefined)[] = [
    price.cost === undefined && 'no-cost',
    (couldBeCount || price.isOneOfSeveral || price.spaced !== undefined) && 'cost',
    counted && 'guessed' in counted && counted.guessed && 'models',
  ]
  return {
    name: label.name,
    cost,
    // A builder lists a squad's models, so a unit with none listed is one.
    models: counted?.models ?? (habits.isExported && dialect.isDetailed ? 1 : undefined),
    guesses: [...new Set([...placed.guesses, ...doubts.filter((doubt) => !!doubt)])],
  }
}

/** The total line, or else the title, or else a heading that covers the whole list. */
function declaredIn(outline: Outline, title: Entry | undefined): Entry['price'] | undefined {
  const whole = outline.skipped.find(
    ({ role, price }) => role === 'heading' && (price?.cost ?? 0) >= costOfAll(outline.entries),
  )
  const named = title?.price && { ...title.price, cost: title.price.spaced ?? title.price.cost }
  return statedTotal(outline)?.price ?? named ?? whole?.price
}

function reckoningOf(
  entries: readonly Entry[],
  declared: number | undefined,
  habits: Habits,
): Reckoning {
  const outer = costOfAll(entries)
  if (habits.isExported || declared === outer) return 'inside'
  return declared === exact(outer + sum(entries, costsUnder)) ? 'extra' : 'unknown'
}

function nameIn({ skipped, entries }: Outline, title: Entry | undefined): string {
  if (title)
    return title.price.spaced ? title.label.name.replace(/[\s\-–—:]*\d+$/, '') : title.label.name
  const [first] = skipped
  if (!first || first.line.number > (entries[0]?.line.number ?? 0)) return ''
  const name = first.label?.name ?? first.line.body
  const isName =
    ['heading', 'remark'].includes(first.role) && !isHeadingName(name) && !isRemark(name)
  return isName ? tidy(name) : ''
}

/** A builder's text export, or a list that a player typed. */
export function readText(raws: readonly string[]): Reading {
  const sorted = withUnitsUnmarked(withCostsJoined(sortedLines(raws)))
  const habits = habitsOf(sorted)
  const { outline, title } = withoutTitle(sorted, habits)
  const stated = declaredIn(outline, title)
  const declared = stated?.cost

  const subtotals = declared === costOfAll(outline.entries) ? [] : subtotalsIn(outline.entries)
  const entries = outline.entries.filter((entry) => !subtotals.includes(entry))
  const areConfirmed = declared === costOfAll(entries)
  const reckoning = reckoningOf(entries, declared, habits)
  const parts = entries.map((entry) => unnest(entry, reckoning))
  const dialect = dialectOf(entries)
  const units = parts.flatMap((part) => part.units).map((each) => unitFrom(each, dialect, habits))
  const unplaced = [
    ...outline.unplaced,
    ...parts.flatMap((part) => part.unplaced),
    ...(areConfirmed ? [] : subtotals).map((each): Unplaced => ({
      ...leftoverOf(each),
      cause: 'subtotal',
    })),
  ]

  const saysPoints = entries.some(({ price }) => ['bracketed', 'worded'].includes(price.style))
  if (!saysPoints && unplaced.length > MOST_UNPLACED_PER_UNIT * units.length)
    throw new Refusal('no-units')
  const size = outline.skipped.find(({ role }) => role === 'size')
  const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line
  return {
    format: 'text',
    name: nameIn(outline, title),
    declared,
    limit: asLimit(stated?.outOf ?? (size && limitIn(size))),
    units,
    unplaced: unplaced.sort(byLine),
    skipped: [...outline.skipped, ...(areConfirmed ? subtotals : [])].map(leftoverOf).sort(byLine),
    notes: [],
  }
}
