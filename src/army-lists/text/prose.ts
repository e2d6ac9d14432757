import { sum } from '@/core/model/lists'
import type { Choice } from './best-reading'
import { isPlainlyPriced, type Line } from './line/lines'

// Any long text has lines that end in a number. These tests tell it from a list.

/** With more loose lines than this to each unit, and no word for points, the text is prose. */
const MOST_LOOSE_PER_UNIT = 4
const MOST_WORDS_IN_NAME = 7
/** Several times what a unit takes up on a builder's page, with all its rules. */
const MOST_CHARACTERS_PER_UNIT = 10_000

/** Quick enough to ask before any reading is tried. */
export function hasTooFewCosts(lines: readonly Line[]): boolean {
  const plain = lines.filter(isPlainlyPriced)
  return (plain.length + 1) * MOST_CHARACTERS_PER_UNIT < sum(lines, ({ text }) => text.length)
}

export function isProse({ reading, others, questions, isMet, isExport }: Choice): boolean {
  if (isMet || isExport) return false
  const saysPoints = reading.units.some(({ line }) =>
    ['bracketed', 'worded'].includes(line.price?.style ?? ''),
  )
  const loose = new Set([
    ...others.filter(({ kind }) => kind === 'other'),
    ...questions.map(({ line }) => line),
  ])
  const isOneSentence =
    reading.units.length < 3 &&
    reading.units.every(({ line }) => line.label.name.split(' ').length > MOST_WORDS_IN_NAME)
  return !saysPoints && (isOneSentence || loose.size > MOST_LOOSE_PER_UNIT * reading.units.length)
}
