import { LIMITS } from '@/core/model/limits'
import { Refusal } from '../common/refusal'
import { labelOf } from './unit-label'
import { linesFrom, type Line } from './lines'
import { LEAST_BARE_COST, sortLine, type Sorted } from './outline'
import { isBare, masked, priceIn } from './price'
import { isHeadingName } from './vocabulary'

// Brings lists that are laid out otherwise to one line for each cost.

const JOINER = /, |; | \+ | & | in | and /gi

function isPriced(text: string): boolean {
  const price = priceIn(text)
  if (!price || !labelOf(price).name) return false
  return !isBare(price) || (price.style !== 'leading' && (price.cost ?? 0) >= LEAST_BARE_COST)
}

/** "Squad - 170 + Rhino - 35" reads as it would with the Rhino on a line of its own, underneath. */
function parted(line: Line): Line[] {
  const { body } = line
  const cuts = [...masked(body).matchAll(JOINER)]
  if (cuts.length === 0 || line.isMarkedHeading || /= ?\d|[)\]] ?[:[]/.test(body)) return [line]
  const starts = [0, ...cuts.map(({ index, 0: joiner }) => index + joiner.length)]
  const parts = starts.map((start, at) => body.slice(start, cuts[at]?.index))
  const [first = '', ...others] = parts
  const priced = isPriced(first) ? others.filter(isPriced) : []
  if (priced.length === 0) return [line]
  const below = { ...line, bullet: '+', depth: line.depth + 1, afterBlank: false }
  return [{ ...line, body: first }, ...priced.map((part) => ({ ...below, body: part, text: part }))]
}

/** A list with far too many units is refused before the rest of it is read. */
function sortedLines(raws: readonly string[]): Sorted[] {
  const sorted: Sorted[] = []
  let priced = 0
  for (const line of linesFrom(raws)) {
    for (const each of parted(line).map(sortLine)) {
      const isUnit = each.role === 'other' && each.price && each.price.style !== 'leading'
      if (isUnit && !each.line.bullet && ++priced > 1.5 * LIMITS.units)
        throw new Refusal('too-many-units')
      sorted.push(each)
    }
  }
  return sorted
}

function isPlainUnit({ role, price, label }: Sorted): boolean {
  return role === 'other' && !!price && !isBare(price) && !!label?.name
}

/** Some lists end each unit's block with its cost, on a line of its own. */
function withCostsJoined(sorted: readonly Sorted[]): Sorted[] {
  const hasPlainUnits = sorted.some(isPlainUnit)
  const blocks = new Map<Sorted, Sorted[]>()
  let block: Sorted[] = []
  for (const each of sorted) {
    const isCost = each.label?.name === '' || (each.role === 'total' && !hasPlainUnits)
    if (isCost && block.length > 0) blocks.set(each, block)
    if (isCost || each.role !== 'other' || isPlainUnit(each)) block = []
    else if (each.line.afterBlank) block = [each]
    else block.push(each)
  }
  if (blocks.size < 2) return [...sorted]

  const joined = new Map<Sorted, Sorted[]>()
  for (const [costLine, [head, ...rest]] of blocks) {
    if (!head || !costLine.price) continue
    const price = { ...costLine.price, style: 'worded' as const, before: head.line.body, after: '' }
    joined.set(head, [{ ...head, price, label: labelOf(price) }]).set(costLine, [])
    for (const each of rest)
      joined.set(each, [{ ...each, line: { ...each.line, indent: head.line.indent + 1 } }])
  }
  return sorted.flatMap((each) => joined.get(each) ?? each)
}

/** Some lists mark every unit up as a heading. */
function withUnitsUnmarked(sorted: readonly Sorted[]): Sorted[] {
  const hasPlainUnits = sorted.some(isPlainUnit)
  return sorted.map((each) =>
    !hasPlainUnits && each.role === 'heading' && each.label && !isHeadingName(each.label.name)
      ? { ...each, role: 'other' }
      : each,
  )
}

export function sortedFrom(raws: readonly string[]): Sorted[] {
  return withUnitsUnmarked(withCostsJoined(sortedLines(raws)))
}
