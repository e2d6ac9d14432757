import { LIMITS } from '@/core/model/limits'
import { sum } from '@/core/model/lists'
import { ARMY_SIZED, fillsLimit, isAbout } from '../common/sums'
import { isArmyName, isHeadingName, isTalk } from '../common/vocabulary'
import { costOf, isPriced, type Line } from './line/lines'
import { isUnder } from './line/markup'
import { isBare } from './line/price'
import type { LineUnit } from './units/reading'

// A title, a battle size and a player's number all look like units, but stand above them.

const SMALL_GAME = 500
const GAME_SIZE_STEP = 250
const MOST_NUMBERS_ABOVE = 5

/** The lines with numbers that a reading leaves above its units. */
export type Head = readonly Line[]

/** "Host 1 485 pts" costs 485 as a unit, but 1,485 as a title. */
export const statedIn = ({ price }: Line): number => price?.spaced ?? price?.cost ?? 0

export function isBattleSized(line: Line): boolean {
  return costOf(line) >= SMALL_GAME && costOf(line) % GAME_SIZE_STEP === 0
}

/** Each way to divide the head from the units, the shortest first. */
export function headsOf(lines: readonly Line[]): Head[] {
  const numbered = lines.filter((line) => line.kind === 'other' && isPriced(line))
  // It ends at the first section, or where costs begin to stand on lines of their own.
  const ends = [
    lines.find(({ kind, label }) => kind === 'heading' && isHeadingName(label.name)),
    lines.filter(({ kind }) => kind === 'total')[2],
  ]
  const first = numbered
    .slice(0, Math.min(MOST_NUMBERS_ABOVE, numbered.length - 1))
    .filter(({ number }) => ends.every((end) => !end || number < end.number))
  const heads = first.map((_, at) => first.slice(0, at + 1))
  const isOdd = (line: Line): boolean =>
    statedIn(line) >= SMALL_GAME || line.price?.style !== numbered.at(-1)?.price?.style
  // It has a title, and at most one number more that could be an ordinary unit's.
  return [
    [],
    ...heads.filter((head) => head.length === 1 || head.filter((line) => !isOdd(line)).length <= 1),
  ]
}

/** The line of the head that best states what the units cost. */
export function titleIn(head: Head, total: number): Line | undefined {
  return (
    head.find(({ price }) => price?.outOf !== undefined) ??
    head.find((line) => statedIn(line) === total) ??
    head.find((line) => isAbout(statedIn(line), total)) ??
    head.find((line) => statedIn(line) <= LIMITS.score && statedIn(line) >= total / 2) ??
    head[0]
  )
}

/** Whether the line is the title of these units. `stated` is what a total line says of them. */
export function titleVerdict(
  title: Line,
  units: readonly LineUnit[],
  lines: readonly Line[],
  stated: number | undefined,
): 'yes' | 'maybe' | 'no' {
  const [next] = units
  if (!next) return 'no'
  const [cost, total] = [statedIn(title), sum(units, (unit) => unit.cost)]
  const between = lines.filter(({ number }) => number > title.number && number < next.line.number)
  if (title.price?.outOf !== undefined || between.some(({ kind }) => kind === 'size')) return 'yes'
  if (stated === total && cost >= total) return 'yes'
  // A number that only ends a line has to fit the units.
  if (
    title.price?.style === 'trailing' &&
    !isAbout(cost, total) &&
    (!isBattleSized(title) || isTalk(title.body))
  )
    return cost >= ARMY_SIZED ? 'maybe' : 'no'
  const isInSection = lines.some(
    ({ kind, isMarkedHeading, number }) =>
      kind === 'heading' && !isMarkedHeading && number < title.number,
  )
  if (isInSection || (title.label.models && cost < ARMY_SIZED)) return 'no'
  if (isArmyName(title.label.name) && cost >= 0.9 * total) return 'yes'

  const opensSection = between.some((line) => line.kind === 'heading' || isBattleSized(line))
  const standsApart =
    opensSection || (next.line.afterBlank && units.some(({ line }) => !line.afterBlank))
  if (cost >= ARMY_SIZED) {
    const isSize = isBattleSized(title) && (standsApart || total >= 0.7 * cost)
    return isAbout(cost, total) || isSize || opensSection ? 'yes' : cost > total ? 'maybe' : 'no'
  }
  if (opensSection && (cost === total || (isBattleSized(title) && cost >= total))) return 'yes'
  const isOtherStyle = title.price?.style !== next.line.price?.style
  if (!isAbout(cost, total)) {
    // A list that is still being written falls well short of its game's size.
    const mayBeSize = isBattleSized(title) && cost > total && units.length > 1
    const isLikeTitle = standsApart && isOtherStyle && title.price?.style === 'bracketed'
    return !mayBeSize ? 'no' : isLikeTitle ? 'yes' : 'maybe'
  }
  const isSmallGame =
    cost >= SMALL_GAME &&
    units.length > 2 &&
    (cost === total || fillsLimit(cost, total) || (isBattleSized(title) && isOtherStyle))
  const hasHeader = between.some((line) => line.kind === 'other' && !isUnder(line, title))
  const isSetOff = standsApart || isOtherStyle || (hasHeader && units.length > 1)
  if (isSmallGame || (cost === total && isSetOff)) return 'yes'
  return units.length > 1 && cost >= GAME_SIZE_STEP ? 'maybe' : 'no'
}

/** "Hive Fleet 451", set apart from units that all write their costs otherwise. */
export function areNumberedNames(
  head: Head,
  units: readonly LineUnit[],
  lines: readonly Line[],
): boolean {
  const endsInNumber = ({ price }: Line): boolean => price?.style === 'trailing'
  const last = head.at(-1)?.number ?? 0
  const isSetApart = lines.some(
    ({ number, afterBlank, kind }) =>
      number > last && number <= (units[0]?.line.number ?? 0) && (afterBlank || kind === 'heading'),
  )
  return (
    isSetApart &&
    units.length > 1 &&
    head.every(endsInNumber) &&
    !units.some(({ line }) => endsInNumber(line))
  )
}

/** Whether the line can be something other than a unit, if the arithmetic needs it to be. */
export function mayStandAbove(
  line: Line,
  title: Line | undefined,
  first: Line,
  isMet: boolean,
): boolean {
  const { price } = line
  const isOtherStyle = !!price && price.style !== first.price?.style
  const isYearOrSize = costOf(line) >= ARMY_SIZED || (isMet && isBattleSized(line))
  const isAboveTitle = !!title && line.number < title.number
  return (
    isYearOrSize || (isOtherStyle && (isAboveTitle || isBare(price) || line.body.includes(':')))
  )
}
