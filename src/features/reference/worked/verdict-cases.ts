import type { UnitPointRules } from '@/core/model/ruleset'
import type { RuleId } from '@/core/model/vocabulary'
import { drawMargin, verdictOf } from '@/core/unit-points/verdict'
import { t } from '@/text/i18n'
import {
  amountsIn,
  means,
  mentions,
  type Amount,
  type Case,
  type Question,
  type Worked,
} from './question'

/** Battles are agreed in round hundreds or fifties, and are far larger than any lead that is argued over. */
function looksLikeLimit({ value, before }: Amount): boolean {
  return value >= (means(before, 'lead') ? 1000 : 500) && value % 50 === 0
}

/** Tells the size of the game from the scores, or the lead, that the question also gives. */
function numbersIn(question: Question): { limit?: number; others: number[] } {
  const amounts = amountsIn(question)
    .filter(({ after }) => !means(after, 'percent', 'player'))
    .sort((a, b) => b.value - a.value)
  const [largest, second, third] = amounts
  const isLimit =
    largest &&
    ((third && largest.value >= 1000 && largest.value % 250 === 0) ||
      means(largest.after, 'game', 'limit') ||
      means(largest.before, 'limit') ||
      (looksLikeLimit(largest) &&
        (!second ||
          (second.value < largest.value / 3 && mentions(question, 'lead', 'game', 'point')))))
  const values = amounts.map(({ value }) => value)
  return isLimit ? { limit: largest.value, others: values.slice(1) } : { others: values }
}

function marginText(rules: UnitPointRules): string {
  return t('worked.margin', { limit: rules.pointLimit, margin: drawMargin(rules) })
}

function verdict(question: Question): Worked | undefined {
  const own = question.state.rules.unitPoints
  const { limit, others } = numbersIn(question)
  if (!own || others.length > 2) return undefined
  const rules = { ...own, pointLimit: limit ?? own.pointLimit }
  const [ahead, behind = 0] = others
  const supposed = limit ? { ...question.state.rules, unitPoints: rules } : undefined
  if (ahead === undefined) return supposed && { answer: marginText(rules), rules: supposed }
  const { winner, lead } = verdictOf(rules, [
    { side: 'ahead', total: ahead },
    { side: 'behind', total: behind },
  ])
  return {
    answer: t(winner ? 'worked.leadWins' : 'worked.leadDraws', { lead }),
    lines: [marginText(rules)],
    rules: supposed,
  }
}

function margin(question: Question): Worked | undefined {
  const own = question.state.rules.unitPoints
  const limit = amountsIn(question).find(looksLikeLimit)?.value
  if (!own || !limit || !mentions(question, 'lead', 'draw', 'percent')) return undefined
  return { answer: marginText({ ...own, pointLimit: limit }) }
}

export const VERDICT_CASES: Partial<Record<RuleId, Case[]>> = {
  verdict: [verdict],
  'point-limit': [margin],
}
