import { parseAmount, POINTS, SPACED_AMOUNT } from '../common/amounts'
import { asLimit, tidy, type Guess, type Leftover, type ParsedArmy } from '../common/parsed-army'
import { isHeadingName, isSentence, isTalk } from '../common/vocabulary'
import type { Choice } from './best-reading'
import { costOf, type Line } from './line/lines'
import { hasTooFewCosts, isProse } from './prose'
import { listsIn } from './several-lists'
import { isBattleSized, statedIn } from './title'

const STATED_LIMIT = new RegExp(`(${SPACED_AMOUNT}) ?${POINTS}(?!.*\\d ?${POINTS})`, 'iu')

/** What is left of each doubt once the arithmetic has borne the reading out. */
const ONCE_MET: Partial<Record<Guess, Guess[]>> = { cost: [], title: [], indented: ['split'] }

function leftoverOf({ number, text, price, label }: Line): Leftover {
  return { line: number, text: tidy(text), name: tidy(label.name), cost: price?.cost }
}

function aboveUnits({ others, reading }: Choice): Line[] {
  return others.filter(({ number }) => number < (reading.units[0]?.line.number ?? 0))
}

function nameOf(choice: Choice): string {
  const { title, others } = choice
  const above = aboveUnits(choice)
  const keyed = above.map(({ body }) => /^(?:army|list) name: (.*)/i.exec(body)?.[1]).find(Boolean)
  if (keyed) return tidy(keyed)
  if (title && isTalk(title.body) && title.price?.style !== 'bracketed' && !title.price?.outOf)
    return ''
  if (title?.label.models && title.price?.before) return tidy(title.price.before)
  if (title)
    return title.price?.spaced ? title.label.name.replace(/[\s\-–—:]*\d+$/, '') : title.label.name
  // Without other headings like it, a line after "#" is a comment.
  const isComment = ({ text, price }: Line): boolean =>
    text.startsWith('#') && !price && !others.some((line) => line.text.startsWith('##'))
  const first = above.find(
    (line) => line.kind !== 'remark' && !isComment(line) && !isSentence(line.body),
  )
  if (
    !first ||
    !['heading', 'other'].includes(first.kind) ||
    first.bullet ||
    /^[^:]+: /.test(first.body)
  )
    return ''
  const name = first.price && costOf(first) < 15 ? first.body : first.label.name
  return isHeadingName(name) || (first.isMarkedHeading && first.label.models) ? '' : tidy(name)
}

function limitOf(choice: Choice): number | undefined {
  const { whole, title, declared, others, total } = choice
  const size = others.find(({ kind }) => kind === 'size')
  const [, worded] = STATED_LIMIT.exec(size?.body ?? '') ?? []
  // The size of the battle, in a language that the vocabulary does not know.
  const unnamed = aboveUnits(choice).find(
    (line) =>
      line !== whole && line.kind === 'other' && isBattleSized(line) && costOf(line) >= total,
  )
  return asLimit(
    whole?.price?.outOf ??
      title?.price?.outOf ??
      (worded ? parseAmount(worded) : size?.price?.cost) ??
      (whole && declared === undefined ? statedIn(whole) : unnamed?.price?.cost),
  )
}

function armyFrom(choice: Choice): ParsedArmy {
  const { reading, declared, isMet, questions, others } = choice
  const askedLines = new Set(questions.map(({ line }) => line))
  const skipped = new Set(
    [...others, ...(reading.questions ?? []).map(({ line }) => line)].filter(
      (line) => !askedLines.has(line),
    ),
  )
  const byLine = (a: Leftover, b: Leftover): number => a.line - b.line
  return {
    format: 'text',
    name: nameOf(choice),
    declared,
    limit: limitOf(choice),
    units: reading.units.map(({ name, cost, models, guesses }) => ({
      name: tidy(name),
      cost,
      models,
      guesses: [...new Set(guesses.flatMap((guess) => (isMet && ONCE_MET[guess]) || guess))],
    })),
    unplaced: questions.map(({ line, cause }) => ({ ...leftoverOf(line), cause })).sort(byLine),
    skipped: [...skipped].map(leftoverOf).sort(byLine),
    notes: [],
  }
}

/** Each army in a builder's text export, or in a list that a player typed. */
export function readText(lines: readonly Line[]): ParsedArmy[] {
  if (hasTooFewCosts(lines)) return []
  return listsIn(lines)
    .filter((list) => !isProse(list))
    .map(armyFrom)
}
