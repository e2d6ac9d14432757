import { LIMITS } from '@/core/model/limits'
import { vehiclesOf } from '@/core/unit-points/even-shares'
import {
  asLimit,
  totalOf,
  type Guess,
  type Leftover,
  type Note,
  type ParsedArmy,
  type ReadUnit,
  type Unplaced,
} from '../common/parsed-army'
import { Refusal } from '../common/refusal'
import { ARMY_SIZED, runFinder } from '../common/sums'
import {
  isBattleSize,
  isComment,
  isHeadingName,
  isPointsLeft,
  isSubtotalName,
  isTotalName,
} from '../common/vocabulary'
import { headerFrom, type Field } from './columns'
import { amountIn, layoutOf, rowText, type Layout, type Row } from './layout'

const LEFT_BLANK = /^(|[-–—?/]+|n\/?a|none|null|nan|#n\/a|0([.,]0+)?)$/i

function cellOf({ columns }: Layout, row: Row, field: Field): string {
  return row.cells[columns[field] ?? -1] ?? ''
}

/** "1.500" is fifteen hundred, unless the column has other decimals with that mark. */
function ambiguousMarks(layout: Layout): string[] {
  const costs = layout.body.map((row) => cellOf(layout, row, 'cost'))
  return ['.', ','].filter((mark) =>
    costs.some((cost) => new RegExp(`^\\d+[${mark}]\\d{1,2}$`).test(cost)),
  )
}

function unitIn(
  layout: Layout,
  row: Row,
  cost: number | undefined,
  doubtfulMarks: readonly string[],
): { unit: ReadUnit; notes: Note[] } {
  const notes: Note[] = []
  const guesses = new Set<Guess>(cost === undefined ? ['no-cost'] : [])
  const doubt = (code: Note['code'], field: Field, guess: Guess): undefined => {
    notes.push({ code, line: row.line, text: cellOf(layout, row, field) })
    guesses.add(guess)
  }
  const count = (field: Field, guess: Guess): number | undefined => {
    const cell = cellOf(layout, row, field)
    if (LEFT_BLANK.test(cell)) return undefined
    const value = amountIn(cell.replace(/^x ?| ?x$/i, '')) ?? 0
    const fits = Number.isInteger(value) && value >= 1 && value <= LIMITS.models
    return fits ? value : doubt('bad-count', field, guess)
  }
  const mark = /^\d{1,3}([.,])\d{3}$/.exec(cellOf(layout, row, 'cost'))?.[1]
  if (mark && doubtfulMarks.includes(mark)) doubt('ambiguous-number', 'cost', 'cost')

  const [wounds, hullPoints] = [count('wounds', 'strength'), count('hullPoints', 'strength')]
  const models =
    count('models', 'models') ?? (guesses.has('models') || !(wounds ?? hullPoints) ? undefined : 1)
  const named = { name: cellOf(layout, row, 'name'), cost: cost ?? 0, models }
  const size = models === 1 ? (hullPoints ? { hullPoints } : { wounds }) : {}
  const isSquadron = hullPoints && models && models > 1 && models <= LIMITS.count
  const vehicles = isSquadron ? vehiclesOf({ ...named, hullPoints }, models) : undefined
  return { unit: { ...named, ...size, vehicles, guesses: [...guesses] }, notes }
}

/** A heading that is not the sum of its rows may be a unit. A total that is met answers most doubts. */
function checkedAgainstTotals(army: ParsedArmy, sums: ReadonlyMap<Leftover, number>): ParsedArmy {
  if (army.declared === totalOf(army)) {
    // A spreadsheet's own sum passes over a cost that it cannot read, too.
    const isBlank = ({ cause, text }: Unplaced): boolean =>
      cause === 'no-cost' && !/\d\d/.test(text)
    const skipped = [...army.skipped, ...army.unplaced.filter(isBlank)]
    return { ...army, skipped, unplaced: army.unplaced.filter((row) => !isBlank(row)), notes: [] }
  }
  const runOf = runFinder(army.units.map(({ cost }) => cost))
  const wrong = new Set(
    [...sums].filter(([row, place]) => !runOf(row.cost ?? 0, place)).map(([row]) => row),
  )
  const asked = [...wrong].map((row): Unplaced => ({ ...row, cause: 'subtotal' }))
  return {
    ...army,
    skipped: army.skipped.filter((row) => !wrong.has(row)),
    unplaced: [...army.unplaced, ...asked].sort((a, b) => a.line - b.line),
  }
}

/** A spreadsheet's rows, as CSV, TSV or a Markdown table. Undefined if the lines are none. */
export function readCsv(lines: readonly string[]): ParsedArmy | undefined {
  const layout = layoutOf(lines)
  if (!layout) return undefined
  const title = layout.above.find((row) => !isComment(rowText(row).replace(/^#/, '//')))
  const army: ParsedArmy = {
    format: 'table',
    name: title?.cells.find(Boolean) ?? '',
    units: [],
    unplaced: [],
    skipped: layout.above.map((row) => ({ line: row.line, text: rowText(row) })),
    notes: [...layout.notes],
  }
  const hasCosts = layout.columns.cost !== undefined
  const doubtfulMarks = ambiguousMarks(layout)

  /** Headings and subtotals, each with the number of units above it. */
  const sums = new Map<Leftover, number>()

  for (const row of layout.body) {
    if (army.unplaced.length > LIMITS.units) throw new Refusal('no-units')
    const [name, costCell] = [cellOf(layout, row, 'name'), cellOf(layout, row, 'cost')]
    const cost = amountIn(costCell)
    const leftover = { line: row.line, text: rowText(row), name, cost }
    const label = name || (row.cells.find(Boolean) ?? '')
    const isLast =
      row === layout.body.at(-1) && army.units.length > 2 && !cellOf(layout, row, 'models')
    const isLikeSum = (!name || isLast) && army.units.length > 1 && cost === totalOf(army)
    const isSum = isLikeSum && (!name || (cost ?? 0) >= ARMY_SIZED)
    if (isTotalName(label) || isSum) {
      const stated = cost ?? row.cells.map(amountIn).find((amount) => amount !== undefined)
      if (stated !== undefined) army.declared = Math.max(stated, army.declared ?? stated)
      army.skipped.push(leftover)
    } else if (isBattleSize(label) || isPointsLeft(label)) {
      if (isBattleSize(label)) army.limit = asLimit(cost)
      army.skipped.push(leftover)
    } else if (
      headerFrom(row.cells) ||
      isSubtotalName(label) ||
      (isHeadingName(label) && (!name || !cellOf(layout, row, 'models')))
    ) {
      if (cost) sums.set(leftover, army.units.length)
      army.skipped.push(leftover)
    } else if (row.cells.slice(layout.width).some(Boolean)) {
      army.unplaced.push({ ...leftover, cost: undefined, cause: 'extra-cells' })
    } else if (!name) {
      army.unplaced.push({ ...leftover, cause: 'no-name' })
    } else if (hasCosts && cost === undefined) {
      army.unplaced.push({ ...leftover, cause: costCell ? 'bad-cost' : 'no-cost' })
    } else {
      const { unit, notes } = unitIn(layout, row, cost, doubtfulMarks)
      army.notes.push(...notes)
      if (isLikeSum) unit.guesses.push('title')
      if (army.units.push(unit) > LIMITS.units) throw new Refusal('too-many-units')
    }
  }
  return checkedAgainstTotals(army, sums)
}
