import { fillsLimit } from '../common/sums'
import { isFooter, isHeadingName } from '../common/vocabulary'
import { bestReading, type Choice } from './best-reading'
import { costOf, effortOf, isPriced, type Line } from './line/lines'
import { statedIn } from './title'

// Players paste both armies at once. The text is cut where one list ends and another begins.

/** Each try reads a part of the text again. All of them together may read this many lines. */
const MOST_LINES_TRIED = 20_000
/** A builder's header and footer are shorter than these. */
const LONGEST_HEADER = 15
const LONGEST_FOOTER = 4

const OPENS_SECOND =
  /^(list|liste|army|armee|armée|player|spieler|joueur) ?#?(2|b|two)\b|^(my )?(opponent|gegner|adversaire)|['’]s (army|list):?$/i
const NAMES_A_FORCE = /detachment|allie|battalion|kontingent/i

interface Cut {
  at: number
  /** Whether the arithmetic bears it out. A builder's last line or a "vs" needs none. */
  holds?: (first: Choice, second: Choice) => boolean
}

function statesItsCost({ whole, total }: Choice): boolean {
  if (!whole) return false
  return statedIn(whole) === total || fillsLimit(statedIn(whole), total)
}

/** Two lists with a total each may together come near the first one's limit by chance. */
function isOneList(choice: Choice): boolean {
  const totals = choice.others.filter(({ kind }) => kind === 'total')
  const isMet = choice.declared === choice.total || (statesItsCost(choice) && totals.length < 2)
  return isMet && choice.questions.filter(({ cause }) => cause === 'stray').length < 2
}

/** Back over the lines of a header that stand above its title or total. */
function startOfHeader(lines: readonly Line[], at: number): number {
  const isHeader = (line: Line | undefined): boolean =>
    !!line &&
    !isFooter(line.body) &&
    (line.kind === 'remark' ||
      (!isPriced(line) && line.indent === 0 && /^[+&]?$/.test(line.bullet)))
  let start = at
  while (at - start < LONGEST_HEADER && !lines[start]?.afterBlank && isHeader(lines[start - 1]))
    start--
  return start
}

/** Past a total, a builder's closing remarks and what is left of their paragraph. */
function endOfFooter(lines: readonly Line[], at: number): number {
  const isClosing = (line: Line | undefined): boolean =>
    !!line &&
    (isFooter(line.body) ||
      (line.kind === 'remark' && (!line.afterBlank || line.body.includes('//'))))
  let end = at + 1
  while (isClosing(lines[end])) end++
  const rest = lines
    .slice(end, end + LONGEST_FOOTER)
    .findIndex((line) => line.afterBlank || isPriced(line))
  return rest > 0 && lines[end + rest]?.afterBlank ? end + rest : end
}

function* cutsIn(lines: readonly Line[], whole: Choice): Generator<Cut> {
  const { units } = whole.reading
  const numbers = [...units, ...whole.questions].map(({ line }) => line.number)
  const [from, to] = [Math.min(...numbers), Math.max(...numbers)]
  const hasForces = lines.some(({ body }) => NAMES_A_FORCE.test(body))
  const spare = new Set(whole.others.map(({ number }) => number))
  for (const { number } of whole.reading.closing ?? []) spare.delete(number)
  const sections = new Set<string>()
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1]
    const isSection = line.kind === 'heading' && isHeadingName(line.label.name)
    const [firstSection] = sections
    if (isSection) sections.add(line.label.name.toLowerCase())
    if (!next || line.number <= from || line.number > to) continue
    const isItsCost = (list: Choice): boolean =>
      statesItsCost(list) && list.whole?.number === line.number
    if (isFooter(line.body)) yield { at: endOfFooter(lines, at) }
    else if (line.afterBlank && !line.bullet && !isPriced(line) && OPENS_SECOND.test(line.body))
      yield { at }
    else if (isSection) {
      const beginsAgain = sections.size > 1 && line.label.name.toLowerCase() === firstSection
      if (beginsAgain && !whole.whole && !hasForces) yield { at: startOfHeader(lines, at) }
    } else if (line.kind === 'total' && spare.has(line.number)) {
      // A new section after it shows it to be a subtotal.
      const { name } = next.label
      if (sections.size > 0 && isHeadingName(name) && !sections.has(name.toLowerCase())) continue
      const isFirstMet = (first: Choice): boolean =>
        statesItsCost(first) && first.total === costOf(line)
      yield { at: startOfHeader(lines, at), holds: (_, second) => isItsCost(second) }
      yield { at: endOfFooter(lines, at), holds: isFirstMet }
    } else if (
      isPriced(line) &&
      statedIn(line) >= costOf(next) &&
      !line.bullet &&
      (!NAMES_A_FORCE.test(line.body) || costOf(line) === whole.declared)
    ) {
      const isTitle = (first: Choice, second: Choice): boolean =>
        (statesItsCost(second) && second.total === costOf(line) && line.isMarkedHeading) ||
        isItsCost(second) ||
        (second.title?.number === line.number && statesItsCost(first))
      yield { at: startOfHeader(lines, at), holds: isTitle }
    }
  }
}

const isWholeList = (list: Choice): boolean =>
  list.reading.units.length > 1 || (!!list.title && statesItsCost(list))

/** The best reading of each list in the text. */
export function listsIn(all: readonly Line[]): Choice[] {
  let tried = 0
  function divided(lines: readonly Line[], whole: Choice): Choice[] {
    const effort = effortOf(lines)
    for (const { at, holds } of isOneList(whole) ? [] : cutsIn(lines, whole)) {
      if ((tried += effort) > MOST_LINES_TRIED) break
      const [above, below] = [lines.slice(0, at), lines.slice(at)]
      const [first, second] = [bestReading(above), bestReading(below)]
      if (
        first &&
        second &&
        (!holds || (holds(first, second) && isWholeList(first) && isWholeList(second)))
      )
        return [...divided(above, first), ...divided(below, second)]
    }
    return [whole]
  }
  const whole = bestReading(all)
  return whole ? divided(all, whole) : []
}
