import { LIMITS } from '@/core/model/limits'
import { Refusal } from '../../common/refusal'
import { isPriced, mayHoldCost, type Line } from '../line/lines'
import { isUnder } from '../line/markup'
import { hasOwnCost } from '../units/nested-costs'
import type { LineUnit, Question, Reading } from '../units/reading'
import { closedBlocksIn } from './closing-costs'
import {
  countedUnits,
  hasSmallCount,
  isPricedEach,
  MULTIPLIERS,
  type Multiplier,
} from './counted-units'
import { nestOf, unitsOf, type Extras, type Nest } from './entry-units'
import { outlineOf, type Entry, type Outline } from './outline'
import { spread, unitsInRow } from './several-costs'

// A list that a player typed. It can mean several things, and each is a reading.

type NestedEntry = Entry & { nest: Nest }

/** Likeliest first: a unit listed under another costs extra, and wargear is inside its unit's cost. */
const EXTRAS_TO_TRY: Extras[] = ['units', 'none', 'sure-units', 'all', 'small-numbers']

/** The ways to choose which of the entries are units. */
function selections(entries: readonly NestedEntry[], { habits }: Outline): Set<Entry>[] {
  // In a list whose every cost is written so, a small number is one too.
  const isLikely = ({ doubt, line: { price } }: Entry): boolean =>
    !doubt ||
    (doubt === 'count-or-cost' && price?.style === habits.commonStyle && price?.style !== 'leading')
  const ways = [
    entries.filter(isLikely),
    entries.filter(({ doubt }) => !doubt),
    entries.filter(({ doubt }) => !doubt || doubt === 'count-or-cost'),
    entries.filter((entry) => isLikely(entry) || entry.doubt === 'subtotal'),
  ]
  const isNew = (way: Entry[], at: number): boolean =>
    !ways
      .slice(0, at)
      .some(
        (other) =>
          other.length === way.length && other.every((entry, index) => entry === way[index]),
      )
  return ways.filter(isNew).map((way) => new Set(way))
}

function readingOf(
  entries: readonly NestedEntry[],
  chosen: Set<Entry>,
  extras: Extras,
  multiplier: Multiplier,
): Pick<Reading, 'units'> & { questions: Question[] } {
  const units: LineUnit[] = []
  const questions: Question[] = []
  for (const entry of entries) {
    const { line, doubt, nest } = entry
    if (!chosen.has(entry)) {
      // A heading by its words is checked against the units under it, as every heading is.
      const isCount = line.price?.style === 'leading' && !isPriced(line)
      if (doubt && doubt !== 'subtotal')
        questions.push({ line, cause: isCount ? 'no-cost' : doubt })
    } else if (!line.label.models && isPricedEach(line)) {
      questions.push({ line, cause: 'each' })
    } else {
      const found = unitsOf(nest, extras)
      for (const unit of found.units)
        units.push(
          ...countedUnits(
            doubt ? { ...unit, guesses: [...unit.guesses, 'cost'] } : unit,
            multiplier,
          ),
        )
      questions.push(...found.questions)
    }
  }
  return { units, questions }
}

function* readingsOf(outline: Outline): Generator<Reading> {
  const sure = outline.entries.filter(({ doubt }) => !doubt)
  if (sure.length > LIMITS.units + LIMITS.count || outline.entries.length > 2 * LIMITS.units)
    throw new Refusal('too-many-units')
  const entries = outline.entries.map((entry) => ({
    ...entry,
    nest: nestOf(entry, outline.habits),
  }))
  // A number that is not read as a cost is left to be asked about, unless the whole is given.
  const parts = entries.flatMap(({ details, closing }) =>
    details.filter(
      (line) => closing || hasOwnCost(line) || line.label.models || !mayHoldCost(line),
    ),
  )
  const closing = entries.flatMap((entry) => entry.closing ?? [])
  const hasParts = entries.some(
    ({ nest }) => nest.gear.length + nest.smallNumbers.length + nest.nested.length > 0,
  )
  const hasCounts = entries.some(({ line, details }) =>
    [line, ...details].some((each) => each.price && hasSmallCount(each)),
  )
  // Wargear that is priced on lines like a unit's own is more likely paid for on top.
  const isFlush = ({ line, nest }: NestedEntry): boolean =>
    nest.nested.length === 0 &&
    nest.gear.every(
      (each) => each.kind === 'other' && each.price?.style !== 'added' && !isUnder(each, line),
    )
  const tries = !hasParts
    ? (['units'] as const)
    : new Set<Extras>([entries.every(isFlush) ? 'all' : 'units', ...EXTRAS_TO_TRY])
  const ways = selections(entries, outline)
  for (const multiplier of MULTIPLIERS.slice(0, hasCounts ? undefined : 1))
    for (const chosen of ways)
      for (const extras of tries) {
        const { units, questions } = readingOf(entries, chosen, extras, multiplier)
        const needsTotal = multiplier !== 'stated' || extras === 'small-numbers'
        yield { units, parts, closing, questions: [...outline.questions, ...questions], needsTotal }
      }
}

/** Some lists mark every unit up as a heading. */
function withUnitsUnmarked(lines: readonly Line[]): readonly Line[] {
  if (lines.some((line) => line.kind === 'other' && !line.bullet && isPriced(line))) return lines
  const isUnit = (line: Line, next: Line | undefined): boolean =>
    line.isMarkedHeading &&
    line.kind === 'heading' &&
    isPriced(line) &&
    !(next?.kind === 'other' && isPriced(next))
  return lines.map((line, at) =>
    isUnit(line, lines[at + 1]) ? { ...line, kind: 'other', isMarkedHeading: false } : line,
  )
}

export function* readTyped(whole: readonly Line[]): Generator<Reading> {
  const lines = unitsInRow(whole) ?? withUnitsUnmarked(whole).flatMap(spread)
  const closedBlocks = closedBlocksIn(lines)
  if (closedBlocks.size > 0) yield* readingsOf(outlineOf(lines, closedBlocks))
  yield* readingsOf(outlineOf(lines, new Map()))
}
