import { exact, sum } from '@/core/model/lists'
import {
  asLimit,
  tidy,
  type Guess,
  type ParsedArmy,
  type ReadUnit,
  type Unplaced,
} from '../common/parsed-army'
import { Refusal } from '../common/refusal'
import { isGroupName } from '../common/unit-names'
import { mayCountUnits, mayCountWeapons } from './unit-label'
import { dialectOf, modelsUnder, type Dialect } from './model-counts'
import { costsUnder, unnest, type Placed, type Reckoning } from './nested-costs'
import {
  habitsOf,
  leftoverOf,
  limitIn,
  MOST_MODELS_LIKELY,
  type Entry,
  type Habits,
  type Outline,
} from './outline'
import { isBare } from './price'
import { sortedFrom } from './one-line-per-cost'
import { costOfAll, statedTotal, strayHeadings, subtotalsIn, withoutTitle } from './totals'
import { isHeadingName, isRemark } from './vocabulary'

/** With more loose lines than this to each unit, and no word for points, the text is prose. */
const MOST_UNPLACED_PER_UNIT = 4

function unitFrom(placed: Placed, dialect: Dialect, habits: Habits): ReadUnit {
  const { label, price } = placed
  const counted = label.models
    ? { models: label.models, guessed: !habits.isExported && mayCountWeapons(label) }
    : modelsUnder(placed, dialect)
  const cost = price.cost ?? 0
  const couldBeCount =
    isBare(price) &&
    price.style !== habits.commonStyle &&
    !label.models &&
    cost <= MOST_MODELS_LIKELY
  const doubts: (Guess | false | undefined)[] = [
    price.cost === undefined && 'no-cost',
    (couldBeCount || price.isOneOfSeveral || price.spaced !== undefined) && 'cost',
    counted?.guessed && 'models',
    !habits.isExported && mayCountUnits(label) && 'copies',
  ]
  return {
    name: label.name,
    cost,
    // A builder lists a squad's models, so a unit with none listed is one.
    models:
      counted?.models ??
      (habits.isExported && dialect.isDetailed && !isGroupName(label.name) ? 1 : undefined),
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
export function readText(raws: readonly string[]): ParsedArmy {
  const sorted = sortedFrom(raws)
  const habits = habitsOf(sorted)
  const { outline, title, mayBeTitle } = withoutTitle(sorted, habits)
  const stated = declaredIn(outline, title)
  const declared = stated?.cost

  const subtotals = declared === costOfAll(outline.entries) ? [] : subtotalsIn(outline.entries)
  const entries = outline.entries.filter((entry) => !subtotals.includes(entry))
  const areConfirmed = declared === costOfAll(entries)
  const reckoning = reckoningOf(entries, declared, habits)
  const parts = entries.map((entry) =>
    unnest(entry, reckoning, entry === mayBeTitle ? ['title'] : []),
  )
  const dialect = dialectOf(entries)
  const units = parts.flatMap((part) => part.units).map((each) => unitFrom(each, dialect, habits))
  const strays = habits.isExported ? [] : strayHeadings(outline)
  const unplaced = [
    ...outline.unplaced,
    ...parts.flatMap((part) => part.unplaced),
    ...[...strays, ...(areConfirmed ? [] : subtotals)].map((each): Unplaced => ({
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
    skipped: [
      ...outline.skipped.filter((each) => !strays.includes(each)),
      ...(areConfirmed ? subtotals : []),
      ...(habits.isExported ? [] : parts.flatMap((part) => part.inside)),
    ]
      .map(leftoverOf)
      .sort(byLine),
    notes: [],
  }
}
