import { ARMY_SIZED, fillsLimit, isAbout } from '../common/sums'
import { accountFor, type Account } from './account'
import { EXPORTERS } from './exporters/exporters'
import { doubted, totalOf, withHiddenSums, withoutLastTotal } from './hidden-sums'
import { costOf, effortOf, isPriced, type Line } from './line/lines'
import type { Reader, Reading } from './units/reading'
import {
  areNumberedNames,
  headsOf,
  mayStandAbove,
  statedIn,
  titleIn,
  titleVerdict,
  type Head,
} from './title'
import { readTyped } from './typed/read-typed'

// Every reader reads the list, with and without its first lines, and the arithmetic chooses.

export interface Choice extends Account {
  isExport: boolean
  hasHead: boolean
}

/** Of a very long text only the likeliest readings are tried: so many lines' worth, for each head. */
const MOST_LINES_READ = 20_000
/** Such a text is also read only with and without its first line. */
const MOST_LINES_FOR_EVERY_HEAD = 2000

/** Undefined if the head's lines cannot all be what this reading makes of them. */
function accountWith(
  head: Head,
  whole: Reading,
  all: readonly Line[],
  isExport: boolean,
): Account | undefined {
  const [reading, lines] = withoutLastTotal(whole, all)
  const { units } = reading
  const [first, ...rest] = units
  if (!first) return undefined
  if (head.length === 0) {
    const mayBeTitle =
      (!isExport || first.cost >= ARMY_SIZED) &&
      titleVerdict(first.line, rest, lines, undefined) !== 'no'
    return accountFor(mayBeTitle ? doubted(reading, first) : reading, lines)
  }
  const total = totalOf(units)
  const stated = lines.find((line) => line.kind === 'total' && costOf(line) === total)?.price?.cost
  const likeliest = titleIn(head, total)
  const title =
    likeliest && titleVerdict(likeliest, units, lines, stated) === 'yes' ? likeliest : undefined
  const isMet = stated === total || (!!title && statedIn(title) === total)
  const fits =
    (!!title || isMet || areNumberedNames(head, units, lines)) &&
    head.every((line) => line === title || mayStandAbove(line, title, first.line, isMet))
  return fits ? accountFor(reading, lines, title) : undefined
}

/** How near the units come to the list's total or limit: 0 for as near as a limit is met. */
function distance({ whole, total, others, isMet }: Account): number {
  if (isMet) return 0
  const target = whole ?? others.find((line) => line.kind === 'size' && isPriced(line))
  if (!target) return 2
  return fillsLimit(statedIn(target), total) || statedIn(target) === total
    ? 0
    : isAbout(statedIn(target), total)
      ? 1
      : 2
}

/** Lower is better, and the first figure that differs decides. */
function rankOf(choice: Choice): number[] {
  const { declared, total, isExport, wrongSums, hasHead, reading } = choice
  const headingsAsUnits = reading.units.filter(({ line }) => line.kind === 'heading')
  return [
    Number(declared !== total),
    Number(!isExport),
    Number(!hasHead),
    wrongSums.length + headingsAsUnits.length,
    distance(choice),
  ]
}

function isBetter(a: Choice, b: Choice): boolean {
  const rival = rankOf(b)
  return (
    (rankOf(a)
      .map((figure, at) => figure - (rival[at] ?? 0))
      .find(Boolean) ?? 0) < 0
  )
}

function* choicesFrom(reader: Reader, head: Head, lines: readonly Line[]): Generator<Choice> {
  const start = head.at(-1)?.number ?? 0
  const effort = effortOf(lines)
  let linesRead = 0
  for (const plain of reader(lines.filter(({ number }) => number > start))) {
    const isExport = reader !== readTyped
    // An exporter's reader knows its headings.
    for (const reading of isExport ? [plain] : withHiddenSums(plain, lines)) {
      const account = accountWith(head, reading, lines, isExport)
      if (account && (!reading.needsTotal || account.declared === account.total))
        yield { ...account, isExport, hasHead: head.length > 0 }
      linesRead += effort
    }
    if (linesRead > MOST_LINES_READ) return
  }
}

/** Undefined if no reading has a unit. */
export function bestReading(lines: readonly Line[]): Choice | undefined {
  const heads = headsOf(lines).slice(0, effortOf(lines) > MOST_LINES_FOR_EVERY_HEAD ? 2 : undefined)
  let best: Choice | undefined
  for (const reader of [...EXPORTERS, readTyped]) {
    for (const head of heads)
      for (const choice of choicesFrom(reader, head, lines))
        if (!best || isBetter(choice, best)) best = choice
    // Nothing later can do better.
    if (best && rankOf(best).every((figure) => figure === 0)) break
  }
  return best
}
