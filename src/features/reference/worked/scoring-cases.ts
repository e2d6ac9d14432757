import type { ScoringUnit } from '@/core/model/army'
import type { UnitType } from '@/core/model/ruleset'
import type { RuleId } from '@/core/model/vocabulary'
import { blockPoints } from '@/core/queries/score-sheet'
import { combatSquad } from '@/core/unit-points/scoring-units'
import { halfThreshold, lossOf, pointsFor } from '@/core/unit-points/unit'
import { t } from '@/text/i18n'
import { namedUnits, thresholdText } from '@/text/sentences/army-units'
import { unitText } from '@/text/sentences/units'
import {
  amountsIn,
  means,
  mentions,
  type Amount,
  type Case,
  type Question,
  type Worked,
} from './question'
import { forEachUnit } from './unit-cases'

/** A larger number is a cost in points, since no unit has so many models. */
const MOST_MODELS = 50
const SHORTEST_NAME = 4
const LOST = ['lose', 'destroy', 'casualty']

interface Losses {
  lost: number
  strength: number
}

function isCost({ value, before, after }: Amount): boolean {
  return (
    !means(after, 'percent', 'model', 'wound', 'hull-point') &&
    (value > MOST_MODELS ||
      means(after, 'point') ||
      (!means(after, 'out-of') && before?.words.length === 1 && means(before, 'cost')))
  )
}

/** The unit of the open game whose name has most of the question's words, unless another has as many. */
function fieldedIn({
  state,
  terms,
  stemsOf,
}: Question): { name: string; scoring: ScoringUnit } | undefined {
  const asked = terms.flatMap((term) => (means(term, 'filler') ? [] : term.stems))
  const [best, rival] = state.armies
    .flatMap(namedUnits)
    .flatMap((unit) => {
      const stems = stemsOf(unit.name)
      // Its first word tells it from others. "Squad" would not.
      const key = stems.find(({ length }) => length >= SHORTEST_NAME)
      return key && asked.includes(key)
        ? { ...unit, fit: stems.filter((stem) => asked.includes(stem)).length }
        : []
    })
    .sort((a, b) => b.fit - a.fit)
  const isClear =
    !rival || rival.fit < (best?.fit ?? 0) || rival.scoring.cost === best?.scoring.cost
  return isClear ? best : undefined
}

function costIn(
  question: Question,
): { name: string; cost: number; fielded?: ScoringUnit } | undefined {
  const cost = amountsIn(question).find(isCost)?.value
  if (cost !== undefined) return { name: t('worked.unitOf', { cost }), cost }
  const unit = fieldedIn(question)
  return unit && { name: unit.name, cost: unit.scoring.cost, fielded: unit.scoring }
}

function countsIn(question: Question): Amount[] {
  return amountsIn(question).filter(
    (each) => !isCost(each) && Number.isInteger(each.value) && !means(each.after, 'percent'),
  )
}

/** "3 dead and 7 alive", where neither number is the unit's size. */
function deadAndAlive(question: Question): Losses | undefined {
  const terms = question.terms.filter((term) => !means(term, 'model', 'wound', 'hull-point'))
  const counts = countsIn({ ...question, terms })
  if (counts.length !== 2 || counts.some(({ before }) => means(before, 'out-of'))) return undefined
  const isBeside = (count: Amount | undefined, ...ideas: string[]): boolean =>
    means(count?.before, ...ideas) || means(count?.after, ...ideas)
  const [dead, alive] =
    [counts, [...counts].reverse()].find(
      ([first, second]) => isBeside(first, ...LOST) && isBeside(second, 'remaining'),
    ) ?? []
  return dead && alive && { lost: dead.value, strength: dead.value + alive.value }
}

/** "5 of 10 dead", "3 left of 10", or "lost 2" of a unit whose strength the game knows. */
function partOfWhole(question: Question, knownStrength?: number): Losses | undefined {
  const counts = countsIn(question).sort((a, b) => a.value - b.value)
  const [part, whole] = counts
  const strength = whole?.value ?? knownStrength
  if (!part || !strength || counts.length > 2 || part.value > strength) return undefined
  // "12 of 10" is a slip.
  if (means(whole?.after, 'out-of') && part.before === whole?.after) return undefined
  // "3 models with 2 wounds" is not 2 of 3.
  const measures = ['wound', 'hull-point']
  const isPair = means(part.after, 'out-of') || means(whole?.after, ...measures)
  const isSingleModel =
    mentions(question, 'character', 'monster') ||
    (means(whole?.before, 'out-of') && !mentions(question, 'squad', 'squadron'))
  if (whole && means(part.after, ...measures) && !isPair && !isSingleModel) return undefined
  const saysLost = mentions(question, ...LOST)
  const isRemaining =
    means(part.before, 'remaining') ||
    means(part.after, 'remaining') ||
    (!saysLost && mentions(question, 'remaining'))
  // "On 1 wound" and "took 1 wound" differ by a word that we may not know.
  if (!whole && !saysLost && !isRemaining) return undefined
  return { lost: isRemaining ? strength - part.value : part.value, strength }
}

function losses(question: Question): Worked | undefined {
  const unit = costIn(question)
  const found = deadAndAlive(question) ?? partOfWhole(question, unit?.fielded?.strength)
  if (!found?.strength || mentions(question, 'immobilised', 'flee', 'reserve', 'off-table'))
    return undefined
  const { lost, strength } = found
  const loss = lossOf({ lost }, strength)
  const key = loss === 'destroyed' ? 'lostAll' : loss === 'half' ? 'lostHalf' : 'lostNothing'
  const answer = unit
    ? t('worked.lostScores', {
        lost,
        strength,
        cost: unit.cost,
        points: pointsFor(unit.cost, loss),
      })
    : t(`worked.${key}`, { lost, strength })
  return { answer, lines: [unit?.fielded && unit.name, strength > 1 && threshold(strength)] }
}

function threshold(strength: number): string {
  return t('worked.halfAt', { lost: halfThreshold(strength), strength })
}

function worthText(name: string, cost: number): string {
  return t('worked.worth', {
    name,
    whole: pointsFor(cost, 'destroyed'),
    half: pointsFor(cost, 'half'),
  })
}

function worth(question: Question): Worked | undefined {
  const unit = costIn(question)
  return (
    unit && {
      answer: worthText(unit.name, unit.cost),
      lines: [unit.fielded && thresholdText(unit.fielded)],
    }
  )
}

/** "How many must I kill in a squad of 7?" */
function halfOf(question: Question): Worked | undefined {
  const [only, another] = countsIn(question)
  const isSize = only && !means(only.before, 'lose', 'destroy') && !mentions(question, 'remaining')
  if (!isSize || another || only.value < 2 || !mentions(question, 'how-many', 'half'))
    return undefined
  return { answer: threshold(only.value) }
}

function combatSquads(question: Question): Worked | undefined {
  const whole = amountsIn(question).find(isCost)?.value
  if (whole === undefined) return undefined
  const { cost } = combatSquad({ name: '', cost: whole }, 0)
  return { answer: worthText(t('worked.eachCombatSquad', { cost: whole }), cost) }
}

function fled(question: Question): Worked | undefined {
  const unit = costIn(question)
  return unit && !mentions(question, 'rally', 'objective', 'game')
    ? { answer: t('worked.fled', unit) }
    : undefined
}

function block({ id }: UnitType, { state }: Question): Worked {
  const [whole, half] = [
    blockPoints(state.rules, id, 'destroyed'),
    blockPoints(state.rules, id, 'half'),
  ]
  return { answer: t('worked.worth', { name: unitText(id), whole, half }) }
}

function withLists(work: Case): Case {
  return (question) => question.state.rules.armies && work(question)
}

export const SCORING_CASES: Partial<Record<RuleId, Case[]>> = {
  'unit-points': [forEachUnit(block), withLists(losses), withLists(worth), withLists(halfOf)],
  squadrons: [(question) => (mentions(question, 'hull-point') ? undefined : losses(question))],
  'combat-squads': [combatSquads],
  fleeing: [fled],
}
