import {
  endingOf,
  lastRound,
  takesCityTargets,
  victoryCityTarget,
  winTargetsOf,
  withEnding,
  withLastRound,
  withVictoryCityTarget,
} from '../endings/endings'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import type { Ending, Ruleset } from '../model/ruleset'
import { sidesOf } from '../model/state'
import type { Id } from '../model/values'
import { ON_THE_LINE, WIN_TIMES } from '../model/vocabulary'
import { between, field, oneOf, setting, type About, type Input, type Setting } from './setting'
import type { Table } from './settings'

const about = (name: string, rule: About['rule'] = 'ending'): About => ({
  name,
  group: 'winning',
  rule,
})
const term = (name: string, rule?: About['rule']): About => ({ ...about(name, rule), isTerm: true })
const offOrUpTo = (max: number): Input => ({ kind: 'number', min: 1, max, canBeOff: true })

/** Without Unit Points or victory cities, it is the scenario that says what wins. */
export function hasScenario({ endings, unitPoints, buildings }: Ruleset): boolean {
  return !!endings && !unitPoints && !buildings
}

function put(rules: Ruleset, kind: Ending['kind'], ending: Ending | null): void {
  rules.endings = withEnding(rules, kind, ending).endings
}

function scenario(): Setting[] {
  const points = (rules: Ruleset): Extract<Ending, { kind: 'victory-points' }> | undefined =>
    endingOf(rules, 'victory-points')
  const worth = between(0, LIMITS.count)
  return [
    setting(
      term('running-total'),
      { kind: 'switch' },
      (rules) => !!endingOf(rules, 'running-total'),
      (rules, on) => put(rules, 'running-total', on ? { kind: 'running-total' } : null),
    ),
    setting(
      term('enemy-cities'),
      offOrUpTo(LIMITS.count),
      (rules) => endingOf(rules, 'enemy-cities')?.cities ?? 0,
      (rules, cities) =>
        put(
          rules,
          'enemy-cities',
          cities ? { kind: 'enemy-cities', cities: Number(cities) } : null,
        ),
    ),
    setting(
      term('victory-points'),
      offOrUpTo(LIMITS.amount),
      (rules) => points(rules)?.target ?? 0,
      (rules, target) => {
        const sources = points(rules) ?? { perEnemyCity: 0, perCityValue: 0, perBlock: 0 }
        put(
          rules,
          'victory-points',
          target ? { ...sources, kind: 'victory-points', target: Number(target) } : null,
        )
      },
    ),
    field(term('per-enemy-city'), worth, points, 'perEnemyCity'),
    field(term('per-city-value'), worth, points, 'perCityValue'),
    field(term('per-block'), worth, points, 'perBlock'),
  ]
}

/** Named sides have a target each. Players' teams share one. */
function cityTargets(table: Table): Setting[] {
  const target = (sides: readonly Id[], subject?: Id): Setting =>
    setting(
      {
        ...about('victory-cities'),
        isTerm: !subject,
        subject: subject ? { kind: 'side', id: subject } : undefined,
      },
      subject ? between(1, LIMITS.count) : offOrUpTo(LIMITS.count),
      (rules) => (takesCityTargets(rules) ? (victoryCityTarget(rules, subject) ?? 0) : undefined),
      (rules, cities) => {
        const others = subject ? rules : withEnding(rules, 'victory-cities', null)
        rules.endings = withVictoryCityTarget(others, sides, Number(cities)).endings
      },
    )
  return table.sides?.length
    ? table.sides.map(({ id }) => target([id], id))
    : [target(sidesOf(table))]
}

function winTargets(rules: Ruleset): Setting[] {
  return winTargetsOf(rules).map(({ id }) =>
    field(
      { ...about('target-cities'), subject: { kind: 'target', id } },
      between(1, LIMITS.count),
      (each) => {
        const goal = findById(winTargetsOf(each), id)?.goal
        return goal?.kind === 'cities' ? goal : undefined
      },
      'cities',
    ),
  )
}

export function winningSettings(rules: Ruleset, table: Table): Setting[] {
  const verdict = (each: Ruleset): Ruleset['unitPoints'] => each.unitPoints
  return [
    setting(
      term('last-round'),
      hasScenario(rules) ? offOrUpTo(LIMITS.round) : between(1, LIMITS.round),
      (each) => each.blocks && (lastRound(each) ?? 0),
      (each, round) =>
        round
          ? void (each.endings = withLastRound(each, Number(round)).endings)
          : put(each, 'last-round', null),
    ),
    ...(hasScenario(rules) ? scenario() : cityTargets(table)),
    ...winTargets(rules),
    field(about('win-counts'), oneOf(WIN_TIMES), (each) => each.turns, 'winCounts'),
    // With army lists, the limit is agreed for each game and is no house rule.
    field(
      term('budget', 'deployment'),
      between(1, LIMITS.amount),
      (each) => each.blocks && each.unitPoints,
      'pointLimit',
    ),
    field(about('margin', 'verdict'), between(0, 100), verdict, 'marginPercent'),
    field(about('on-the-line', 'verdict'), oneOf(ON_THE_LINE), verdict, 'onTheLine'),
    field(about('city-bonus', 'bonuses'), between(0, LIMITS.count), verdict, 'bonusPerCityValue'),
  ]
}
