import type { RuleId } from '@/core/model/vocabulary'
import { BOARD_CASES } from './board-cases'
import { BUILDING_CASES } from './building-cases'
import { CAPTURE_CASES } from './capture-cases'
import { HEX_CASES } from './hex-cases'
import { INCOME_CASES } from './income-cases'
import type { Question, Worked } from './question'
import { SCORING_CASES } from './scoring-cases'
import { UNIT_CASES } from './unit-cases'
import { VERDICT_CASES } from './verdict-cases'

const CASES = [
  HEX_CASES,
  UNIT_CASES,
  BUILDING_CASES,
  CAPTURE_CASES,
  INCOME_CASES,
  BOARD_CASES,
  SCORING_CASES,
  VERDICT_CASES,
]

/** The card's rule applied to what the question names, by the first of its cases that fits. */
export function workOut(card: RuleId, question: Question): Worked | undefined {
  return CASES.flatMap((cases) => cases[card] ?? [])
    .map((work) => work(question))
    .find(Boolean)
}
