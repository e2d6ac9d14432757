import { sum } from '@/core/model/lists'
import { ARMY_SIZED, fillsLimit, runFinder } from '../common/sums'
import { isHeadingName, isTalk } from '../common/vocabulary'
import { costOf, isPriced, looksLikeUnit, mayHoldCost, type Line } from './line/lines'
import { isBare } from './line/price'
import type { Question, Reading } from './units/reading'
import { isBattleSized, statedIn } from './title'

const MOST_ODD_NUMBERS = 2

/** A reading, set against all that the list says of its own cost. */
export interface Account {
  reading: Reading
  total: number
  title?: Line
  /** The line that states the whole list's cost, or its limit. */
  whole?: Line
  declared?: number
  /** The units come to the list's total, or else each is under a subtotal that adds up. */
  isMet: boolean
  /** Headings and totals that are not the cost of any run of units. */
  wrongSums: Line[]
  /** The reading's own, and one for each number that it left unexplained, unless the total answers them. */
  questions: Question[]
  /** Titles, headings, totals and remarks. */
  others: Line[]
}

/** Which line states the whole. A list may also total its sections, or call its limit its total. */
function wholeIn(
  others: readonly Line[],
  title: Line | undefined,
  total: number,
  firstUnit: number,
  isRight: (line: Line) => boolean,
): Line | undefined {
  const byCost = (a: Line, b: Line): number => costOf(b) - costOf(a)
  const totals = others.filter((line) => line.kind === 'total' && isPriced(line)).sort(byCost)
  const [greatest] = totals
  const met = [...totals, ...(title ? [title] : [])].find((line) => statedIn(line) === total)
  if (
    met &&
    (!greatest ||
      costOf(greatest) <= total ||
      isBattleSized(greatest) ||
      (!greatest.label.name && greatest.number < firstUnit))
  )
    return met
  const isOfSection = totals.length > 1 && totals.every(isRight)
  const covering = others.find(
    (line) =>
      line.number < firstUnit &&
      line.price &&
      !isBare(line.price) &&
      (line.kind === 'heading'
        ? costOf(line) >= total && !isHeadingName(line.label.name)
        : line.kind === 'other' && costOf(line) === total),
  )
  return (isOfSection ? undefined : greatest) ?? title ?? covering
}

/** "My first 1000 point game, any thoughts?" says nothing of what the units add up to. */
function namesGameSize(line: Line, total: number): boolean {
  return isTalk(line.body) && isBattleSized(line) && total < costOf(line)
}

export function accountFor(reading: Reading, lines: readonly Line[], title?: Line): Account {
  const { units, parts, questions = [] } = reading
  const total = sum(units, ({ cost }) => cost)
  const used = new Set([...units, ...questions].map(({ line }) => line.number))
  for (const { number } of parts) used.add(number)
  const others = lines.filter(({ number }) => !used.has(number))

  const runOf = runFinder(units.map(({ cost }) => cost))
  const right = new Set<Line>()
  /** How far the sums that begin at each unit reach. */
  const reach: number[] = []
  const headings = others.filter(({ kind }) => kind === 'heading').length
  const closing = new Set(reading.closing?.map(({ number }) => number))
  let place = 0
  for (const line of others) {
    while ((units[place]?.line.number ?? Infinity) < line.number) place++
    // A line with a unit's name is a heading only if several units, or the same name, bear it out.
    const run =
      isPriced(line) && line.kind !== 'remark' && line.kind !== 'size'
        ? runOf(statedIn(line), place)
        : undefined
    if (
      !run ||
      (line.kind === 'other' &&
        line !== title &&
        !(run[0] < place
          ? closing.has(line.number)
          : line.price?.style === 'bracketed' || units[place]?.guesses.includes('split')))
    )
      continue
    // A list with no other section is more likely to have a unit of that name.
    if (
      line.kind === 'heading' &&
      !line.isMarkedHeading &&
      headings === 1 &&
      run[1] - run[0] < units.length
    )
      continue
    right.add(line)
    reach[run[0]] = Math.max(reach[run[0]] ?? 0, run[1])
  }
  const covered = units.reduce((to, _, at) => (at <= to ? Math.max(to, reach[at] ?? 0) : to), 0)

  const whole = wholeIn(
    others.filter(({ number }) => !closing.has(number)),
    title,
    total,
    units[0]?.line.number ?? 0,
    (line) => right.has(line),
  )
  const stated = whole && (whole === title ? statedIn(whole) : whole.price?.cost)
  const isLimit =
    stated !== undefined &&
    whole?.price?.outOf === undefined &&
    (fillsLimit(stated, total) || (!!whole && namesGameSize(whole, total))) &&
    !/total|gesamt|\]$/i.test(whole?.body ?? '') &&
    whole?.price?.style !== 'bracketed'
  const declared = isLimit ? undefined : stated
  const open = others.filter(
    (line) =>
      line !== whole &&
      line !== title &&
      !right.has(line) &&
      line.kind !== 'size' &&
      mayHoldCost(line),
  )
  const wrongSums = open.filter(
    (line) => ['total', 'subtotal', 'heading'].includes(line.kind) && isPriced(line),
  )
  const causeOf = (line: Line): Question['cause'] =>
    line.kind !== 'other' && line.kind !== 'remark' && isPriced(line)
      ? 'subtotal'
      : isPriced(line) && line.price?.style !== 'leading'
        ? 'stray'
        : line.price
          ? 'count-or-cost'
          : 'bad-cost'
  const isMet =
    declared === undefined ? covered === units.length && wrongSums.length === 0 : declared === total
  // Subtotals say nothing of what stands outside them, nor a total of a unit that was added after it.
  const first = units[0]?.line.number ?? 0
  // A header has the odd number in it. Several names with costs are another list.
  const above = open.filter(
    (line) =>
      line.number < first &&
      line.kind === 'other' &&
      isPriced(line) &&
      costOf(line) < ARMY_SIZED &&
      !line.body.includes(':') &&
      !isBattleSized(line),
  )
  const another = new Set(
    above.length > MOST_ODD_NUMBERS
      ? above
      : above.length > 1
        ? above.filter((line) => line.price && !isBare(line.price))
        : [],
  )
  const isAdded = (line: Line): boolean =>
    line.number > first ? declared === undefined || looksLikeUnit(line) : another.has(line)
  const asked = isMet ? open.filter(isAdded) : open
  return {
    reading,
    total,
    title,
    whole,
    declared,
    isMet,
    wrongSums,
    questions: [
      ...(isMet ? [] : questions),
      ...asked.map((line) => ({ line, cause: causeOf(line) })),
    ],
    others,
  }
}
