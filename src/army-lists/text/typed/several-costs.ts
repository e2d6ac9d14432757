import { sum } from '@/core/model/lists'
import { AMOUNT, parseAmount, POINTS } from '../../common/amounts'
import { isTransportName, namesGear } from '../../common/unit-names'
import { isHeadingName, isTalk, isTotalName } from '../../common/vocabulary'
import { costOf, isPriced, LONGEST_LINE, reworded, type Line } from '../line/lines'
import { masked, MOST_GEAR_COST, MOST_MODELS_LIKELY } from '../line/price'

// A line with several costs reads as it would with each on a line of its own, under the first.

/** The bullet of a piece whose cost the line's own is known to include. */
export const INSIDE = '='
/** The bullet of a piece that a plus sign adds to the line's cost. */
export const EXTRA = '+='

const COST = new RegExp(
  String.raw`(?<![\d\p{L}#.,/]|\b[x×] )([([])?(${AMOUNT})( ?${POINTS})?(?![\d"”%/\p{L}]| [x×] |[ -](?:models?|man|men)\b)([)\]])?`,
  'giu',
)
const JOINERS = /^(?:[\s,;+&/.]|(?:in|and|with|plus|und|mit) |w\/)+/i
const PURE_BRACKET = new RegExp(String.raw`[([](${AMOUNT})(?: ?${POINTS})?[)\]]`, 'giu')

/** What sets a name off from its cost. */
const BEFORE_COST = /[\s(:=–—-]+$/

/** Two could be a unit and what it bought. */
const FEWEST_IN_ROW = 3

interface Piece {
  /** All that stands between the cost before and this one. */
  name: string
  cost: string
  amount: number
  isAdded: boolean
}

function piecesOf(body: string, whole: number): Piece[] {
  // Only brackets that hold more than a cost are wargear.
  let seen = masked(body)
  const brackets = [...body.matchAll(PURE_BRACKET)]
  const areParts = sum(brackets, ([, digits = '']) => parseAmount(digits) ?? 0) === whole
  for (const { 0: found, index } of brackets)
    seen = seen.slice(0, index) + found + seen.slice(index + found.length)
  const pieces: Piece[] = []
  let from = 0
  for (const { 0: cost, 1: opens, 2: digits = '', 3: word, index } of seen.matchAll(COST)) {
    const [name, amount] = [body.slice(from, index), parseAmount(digits) ?? 0]
    const isPart = opens ? areParts : /^ ?\+.*=/.test(seen.slice(index + cost.length))
    const isMarked = !!word || isPart || /[-–—=] ?$/.test(name)
    const beginsName =
      !opens &&
      /^ \p{L}/u.test(seen.slice(index + cost.length)) &&
      !/\p{L}/u.test(name.replace(JOINERS, ''))
    // A small number is a count, unless it is added to a cost or ends a later piece.
    const isCount =
      beginsName ||
      (amount <= MOST_MODELS_LIKELY &&
        (pieces.length === 0 || /^ \p{L}/u.test(seen.slice(index + cost.length))))
    // "Horde (40) [165]"
    const isSize =
      !!opens &&
      pieces.length === 0 &&
      amount <= 2 * MOST_MODELS_LIKELY &&
      /^ ?[-–—:]? ?[([]?\d/.test(seen.slice(index + cost.length))
    if (!isMarked && (isCount || isSize)) continue
    pieces.push({ name, cost, amount, isAdded: /^[ ,]*\+/.test(name) })
    from = index + cost.length
  }
  return pieces
}

const isNamed = ({ name }: Piece): boolean => /\p{L}/u.test(name.replace(JOINERS, ''))

/** "Squad + Rhino 170 + 35" names its things first, and then prices them in the same order. */
function paired(pieces: readonly Piece[]): readonly Piece[] {
  const [first, ...others] = pieces
  if (!first || others.some(isNamed)) return pieces
  const cuts = [...masked(first.name).matchAll(/ ?\+ ?| (?:&|in|and|with) /gi)]
  if (cuts.length !== others.length) return pieces
  return pieces.map((piece, at) => ({
    ...piece,
    name: `${first.name.slice(cuts[at - 1]?.index ?? 0, cuts[at]?.index).replace(BEFORE_COST, '')} - `,
  }))
}

/** A transport that is priced in brackets after the unit's cost is not its wargear. */
function opened({ body, price }: Line): string {
  const [, inside = ''] = /^ ?[([]([^()[\],]*\d[^()[\],]*)[)\]]$/.exec(price?.after ?? '') ?? []
  return price && isTransportName(inside)
    ? `${body.slice(0, -price.after.length)}, ${inside}`
    : body
}

/** Several units between commas, and perhaps their total, where that one line is the whole list. */
export function unitsInRow(lines: readonly Line[]): Line[] | undefined {
  const [line, another] = lines.filter((each) => each.kind === 'other' && isPriced(each))
  if (!line || another || line.bullet || !mayHoldSeveral(line)) return undefined
  const all = piecesOf(line.body, costOf(line))
  const isUnit = (piece: Piece): boolean =>
    /^ ?(?:[,;]|and\b)/.test(piece.name) &&
    isNamed(piece) &&
    piece.amount > MOST_GEAR_COST &&
    !namesGear(piece.name.replace(BEFORE_COST, ''))
  const last = all.at(-1)
  const endsOnTotal =
    !!last &&
    (!isUnit(last) || isTotalName(last.name)) &&
    2 * last.amount === sum(all, ({ amount }) => amount)
  const pieces = endsOnTotal ? all.slice(0, -1) : all
  if (pieces.length < FEWEST_IN_ROW || !pieces.slice(1).every(isUnit)) return undefined
  const units = pieces.map(({ name, cost }) => {
    const words = name.replace(/^[^:]*: (?=.*\p{L})/u, '').replace(JOINERS, '') + cost
    return reworded({ ...line, text: words }, words)
  })
  return lines.flatMap((each) => (each === line ? units : each))
}

function mayHoldSeveral({ kind, body }: Line): boolean {
  return kind === 'other' && !isTalk(body) && body.length <= LONGEST_LINE && /\d\D+\d/.test(body)
}

function spreadOnce(line: Line): Line[] {
  const { price } = line
  if (!price || !mayHoldSeveral(line)) return [line]
  const all = piecesOf(opened(line), costOf(line))
  const last = all.at(-1)
  if (!last || all.length < 2 || !all[0] || !isNamed(all[0])) return [line]
  const endsOnWhole =
    /= ?$/.test(last.name) ||
    (!isNamed(last) && !last.name.includes('+')) ||
    (last.amount === costOf(line) && / [-–—] $/.test(last.name) && !/ [-–—] $/.test(all[0].name))
  if (endsOnWhole && last.amount !== costOf(line)) return [line]
  const [first, ...others] = paired(endsOnWhole ? all.slice(0, -1) : all)
  if (!first || (others.length === 0 && !endsOnWhole)) return [line]

  const own = reworded(
    line,
    endsOnWhole
      ? `${first.name.replace(/[\s(:=@–—-]+$/, '')} = ${last.cost}`
      : first.name + first.cost,
  )
  // An export has the options that its cost includes after a colon.
  const isInside = endsOnWhole || (price.style === 'bracketed' && /^ ?[:[]/.test(price.after))
  const under = {
    ...line,
    bullet: '+',
    indent: line.indent + 1,
    depth: line.depth + 1,
    afterBlank: false,
  }
  const below = others.map((piece) => {
    const words =
      (isNamed(piece) ? piece.name.replace(/^[:[]/, '').replace(JOINERS, '') : '+') + piece.cost
    const bullet = isInside ? INSIDE : piece.isAdded ? EXTRA : under.bullet
    return reworded({ ...under, bullet, text: isNamed(piece) ? words : line.text }, words)
  })
  return own.kind === 'other' || isHeadingName(own.label.name) ? [own, ...below] : [line]
}

/** Each reading of a list asks again. */
const spreadLines = new WeakMap<Line, Line[]>()

export function spread(line: Line): Line[] {
  const lines = spreadLines.get(line) ?? spreadOnce(line)
  spreadLines.set(line, lines)
  return lines
}
