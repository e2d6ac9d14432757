import { isGroupName, namesAModel } from '../../common/unit-names'
import { isArmyName, isSentence, isTalk } from '../../common/vocabulary'
import type { Block } from '../units/blocks'
import { isGear } from '../line/label'
import { costOf, isPriced, mayHoldCost, type Line } from '../line/lines'
import { isUnder } from '../line/markup'
import {
  isBare,
  LEAST_BARE_COST,
  MOST_GEAR_COST,
  MOST_MODELS_LIKELY,
  type Price,
} from '../line/price'
import { hasOwnCost } from '../units/nested-costs'
import type { Question } from '../units/reading'
import type { ClosedBlocks } from './closing-costs'

export interface Entry extends Block {
  /** The line that gave its cost, which includes all that is under it. */
  closing?: Line
  /** It is cheap enough to be wargear of the unit above, though nothing else says so. */
  mayBeGear?: boolean
  /** It is a unit only if the arithmetic says so: its number is small, its name is a heading's, or it is talk. */
  doubt?: 'count-or-cost' | 'subtotal' | 'stray'
}

export interface Outline {
  entries: Entry[]
  /** The lines that may be units with no cost. */
  questions: Question[]
  habits: Habits
}

/** How the list as a whole is written. */
export interface Habits {
  commonStyle?: Price['style']
  hasLowerCase: boolean
  /** Each unit is a paragraph of its own. */
  isInParagraphs: boolean
}

function habitsOf(lines: readonly Line[]): Habits {
  const priced = lines.filter(
    (line) => line.kind === 'other' && line.price && costOf(line) > MOST_MODELS_LIKELY,
  )
  const isUsual = (test: (line: Line) => boolean): boolean =>
    priced.filter(test).length > priced.length / 2
  const styles = new Set(priced.map(({ price }) => price?.style))
  return {
    commonStyle: [...styles].find((style) => isUsual(({ price }) => price?.style === style)),
    hasLowerCase: lines.some(({ body }) => /\p{Ll}/u.test(body)),
    isInParagraphs: priced.length > 2 && isUsual(({ afterBlank }) => afterBlank),
  }
}

function isTrusted(price: Price, body: string, { commonStyle }: Habits): boolean {
  const least =
    price.style === 'leading' && commonStyle !== 'leading'
      ? MOST_MODELS_LIKELY + 1
      : LEAST_BARE_COST
  // "Dispel dice: 4", in a list that writes its costs otherwise.
  const mayBeFigure =
    /: ?$/.test(body.slice(0, price.before.length + 1)) &&
    price.style === 'set-off' &&
    commonStyle !== 'set-off'
  return !(isBare(price) || mayBeFigure) || (price.cost ?? 0) >= least
}

function isSmallBeside(line: Line, unit: Entry): boolean {
  return costOf(line) > 0 && costOf(line) <= MOST_GEAR_COST && costOf(line) < costOf(unit.line)
}

/** Pasting strips the indentation that showed these to be part of the unit above. */
function continuesUnit(line: Line, unit: Entry, habits: Habits): boolean {
  if (line.price?.style === 'added' || /^(\d+ with|with|w\/)\s/i.test(line.body)) return true
  if (line.afterBlank && !line.bullet) return false

  if (hasOwnCost(line) && line.kind !== 'remark')
    return (
      (isGear(line.label) && costOf(line) <= MOST_GEAR_COST * (habits.isInParagraphs ? 2 : 1)) ||
      (habits.isInParagraphs && isSmallBeside(line, unit))
    )
  if (line.price && line.price.style === habits.commonStyle && line.kind === 'other') return false
  return (
    habits.isInParagraphs ||
    line.kind === 'remark' ||
    /^[([]|^[^:]{1,30}: \S/.test(line.body) ||
    isGear(line.label) ||
    unit.details.at(-1)?.bullet === '•'
  )
}

/** "Rifle Squad", with only its models and their wargear priced under it. */
function isPricedByParts(line: Line, next: Line | undefined): boolean {
  if (!next || !hasOwnCost(next) || next.kind !== 'other' || !isUnder(next, line)) return false
  const { name } = line.label
  return (
    (isGroupName(name) && !isGroupName(next.label.name)) ||
    (!!next.label.models && namesAModel(next.label.name, name))
  )
}

/** A heading in a language or a game that the vocabulary does not know, or talk. */
function isNoUnit(line: Line, next: Line | undefined, habits: Habits): boolean {
  const isShouted = habits.hasLowerCase && !/\p{Ll}|\d/u.test(line.body)
  const headsUnits = !!next && isUnder(next, line) && costOf(next) > MOST_GEAR_COST
  return isShouted || headsUnits || isSentence(line.body)
}

export function outlineOf(lines: readonly Line[], closedBlocks: ClosedBlocks): Outline {
  const habits = habitsOf(lines)
  const outline: Outline = { entries: [], questions: [], habits }
  let unit: Entry | undefined
  let [resumeAt, hasBegun] = [0, false]

  for (const [index, line] of lines.entries()) {
    if (index < resumeAt) continue
    const { kind, price } = line
    const closed = closedBlocks.get(line)
    const next = lines[index + 1]
    const isSum = (kind === 'total' || kind === 'subtotal') && price?.style !== 'added'
    if (closed) {
      outline.entries.push(closed)
      ;[unit, resumeAt] = [undefined, index + closed.details.length + 2]
    } else if (
      unit &&
      !isSum &&
      (isUnder(line, unit.line) ||
        (kind !== 'heading' && kind !== 'size' && continuesUnit(line, unit, habits)))
    ) {
      unit.details.push(line)
    } else if (kind !== 'other') {
      if (kind === 'heading' && hasOwnCost(line))
        outline.entries.push({ line, details: [], doubt: 'subtotal' })
      if (kind !== 'remark') unit = undefined
      hasBegun ||= kind === 'heading' && !line.isMarkedHeading
    } else if (price && price.style !== 'added') {
      // "League list, week 3"
      if (!hasBegun && outline.entries.length === 0 && !isPriced(line) && isArmyName(line.body))
        continue
      const mayBeGear =
        !!unit &&
        !line.afterBlank &&
        !line.label.models &&
        !['bare-bracket', 'leading'].includes(price.style) &&
        isSmallBeside(line, unit)
      unit = {
        line,
        details: [],
        mayBeGear,
        doubt: isTalk(line.body)
          ? 'stray'
          : isTrusted(price, line.body, habits)
            ? undefined
            : 'count-or-cost',
      }
      outline.entries.push(unit)
      // What stands under a line that is no unit is no part of one.
      if (unit.doubt && next && hasOwnCost(next)) unit = undefined
    } else if (isPricedByParts(line, next)) {
      outline.entries.push((unit = { line, details: [] }))
    } else {
      const isPreamble = !hasBegun && outline.entries.length === 0 && !line.label.models
      if (!isPreamble && !isNoUnit(line, next, habits) && !mayHoldCost(line))
        outline.questions.push({ line, cause: 'no-cost' })
      unit = undefined
    }
  }
  return outline
}
