import { LIMITS } from '@/core/model/limits'
import {
  asLimit,
  NOTHING_LEFT_OVER,
  type Guess,
  type ParsedArmy,
  type ReadUnit,
} from '../common/parsed-army'
import { Refusal } from '../common/refusal'
import { splitNested } from './nested-units'
import { fieldText, isUnit, listIn, pointsIn, selectionFrom, type RosterNode } from './selections'
import { unitFrom } from './unit-from-selection'

/** By the schema, units stand under the roster, a force or a force's categories. Forces nest. */
function* topSelections(node: RosterNode): Generator<RosterNode> {
  yield* listIn(node, 'selections')
  for (const holder of [...listIn(node, 'categories'), ...listIn(node, 'forces')])
    yield* topSelections(holder)
}

/** BattleScribe's tree, which New Recruit shares. Notes and rules text are never read. */
export function readRoster(roster: RosterNode, format: ParsedArmy['format']): ParsedArmy {
  const units: ReadUnit[] = []
  for (const node of topSelections(roster)) {
    const top = selectionFrom(node)
    for (const { selection, wasNested } of isUnit(top) ? splitNested(top) : []) {
      const unit = unitFrom(selection)
      units.push(wasNested ? withGuess(unit, 'split') : unit)
    }
    if (units.length > LIMITS.units) throw new Refusal('too-many-units')
  }
  const hasPoints = units.some(({ cost }) => cost !== 0)
  return {
    format,
    name: fieldText(roster, 'customName') || fieldText(roster, 'name'),
    declared: pointsIn(roster, 'costs', 'points') || undefined,
    limit: asLimit(pointsIn(roster, 'costLimits', 'pointsLimit')),
    units: hasPoints ? units : units.map((unit) => withGuess(unit, 'no-cost')),
    ...NOTHING_LEFT_OVER,
  }
}

function withGuess(unit: ReadUnit, guess: Guess): ReadUnit {
  return { ...unit, guesses: [...unit.guesses, guess] }
}
