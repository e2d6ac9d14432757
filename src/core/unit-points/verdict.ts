import { exact } from '../model/lists'
import type { Verdict } from '../model/result'
import type { Ruleset, UnitPointRules } from '../model/ruleset'
import type { Id } from '../model/values'

export interface Total {
  side: Id
  total: number
}

export function drawMargin(rules: UnitPointRules): number {
  return (rules.pointLimit * rules.marginPercent) / 100
}

export function ranked<Score extends Total>(scores: readonly Score[]): Score[] {
  return scores.toSorted((a, b) => b.total - a.total)
}

/** The leader against the runner-up. Equal totals always draw. */
export function verdictOf(rules: UnitPointRules, scores: readonly Total[]): Verdict {
  const [first, second] = ranked(scores)
  const lead = first && second ? exact(first.total - second.total) : 0
  const leader = first && lead > 0 ? first.side : null
  const margin = drawMargin(rules)
  const onTheLine = leader !== null && lead === margin
  const wins = onTheLine ? rules.onTheLine === 'wins' : lead > margin
  return { leader, winner: wins ? leader : null, lead, margin, onTheLine }
}

/** The whole points that the leader still needs for a win. */
export function pointsShortOfWin(rules: UnitPointRules, verdict: Verdict): number {
  if (verdict.winner) return 0
  const gap = exact(verdict.margin - verdict.lead)
  return rules.onTheLine === 'wins' ? Math.max(1, Math.ceil(gap)) : Math.floor(gap) + 1
}

export function withPointLimit(rules: Ruleset, pointLimit: number): Ruleset {
  return { ...rules, unitPoints: rules.unitPoints && { ...rules.unitPoints, pointLimit } }
}
