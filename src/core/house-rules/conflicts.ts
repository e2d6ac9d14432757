import { endingOf, lastRound, victoryCityTarget, winTargetsOf } from '../endings/endings'
import type { BuildingType } from '../model/buildings'
import { groupBy } from '../model/lists'
import { openingState } from '../model/opening-state'
import type { Ending, Ruleset } from '../model/ruleset'
import { sideOf, sidesOf, type State } from '../model/state'
import { TERRAINS } from '../model/vocabulary'
import { isVictoryCity } from '../places/ownership'
import { dearestUnit } from '../production/order'
import { raceOf } from '../queries/races'
import { targetStandings } from '../queries/win-targets'
import { isFactory } from './building-settings'
import type { Table } from './settings'
import { hasScenario } from './winning-settings'

export const CONFLICT_CODES = [
  'never-deactivated',
  'over-max-damage',
  'never-stopped',
  'cap-below-cost',
  'hexside-over-hex',
  'open-below-usual',
  'total-without-end',
  'no-way-to-win',
  'no-points-to-win',
  'too-few-points',
  'too-few-cities',
  'already-met',
  'already-played',
] as const

/** Values that make no sense together. It is shown beside each of its settings. */
export interface Conflict {
  code: (typeof CONFLICT_CODES)[number]
  settings: string[]
  /** The two numbers that disagree. */
  values: number[]
}

function when(
  wrong: boolean,
  code: Conflict['code'],
  settings: string[],
  ...values: number[]
): Conflict[] {
  return wrong ? [{ code, settings, values }] : []
}

function inBuildingType(type: BuildingType): Conflict[] {
  const { id, slots, stopsAt, maxDamage, captureDamage } = type
  const most = isFactory(type) ? 'factory-max-damage' : `max-damage.${id}`
  if (type.isDestructible)
    return when(
      (stopsAt ?? 0) >= maxDamage,
      'never-deactivated',
      ['deactivated-at', 'destroyed-at'],
      stopsAt ?? 0,
      maxDamage,
    )
  const harm = captureDamage?.points ?? 0
  const own = stopsAt ? 'deactivated-at' : isFactory(type) ? 'factory-slots' : `slots.${id}`
  return [
    ...when(harm > maxDamage, 'over-max-damage', ['capture-factory-damage', most], harm, maxDamage),
    ...when(
      (stopsAt ?? slots) > maxDamage,
      'never-stopped',
      [own, most],
      stopsAt ?? slots,
      maxDamage,
    ),
  ]
}

function inBuildings(rules: Ruleset): Conflict[] {
  const { blocks, buildings, production } = rules
  if (!buildings) return []
  const dearest = dearestUnit(rules)
  const cap = production?.spendingCap ?? Infinity
  const conflicts = buildings.types.flatMap(inBuildingType)
  return [
    ...groupBy(conflicts, (conflict) => JSON.stringify(conflict)).map(([first]) => first),
    ...when(
      !!dearest && dearest.cost > cap,
      'cap-below-cost',
      ['spending-cap', `${blocks ? 'step' : 'unit'}-cost.${dearest?.id}`],
      dearest?.cost ?? 0,
      cap,
    ),
  ]
}

function inBlocks({ blocks }: Ruleset): Conflict[] {
  if (!blocks) return []
  const { stacking, armor } = blocks
  return [
    ...[...TERRAINS, 'coastal' as const].flatMap((id) => {
      const { hex, hexside } = id === 'coastal' ? stacking.coastal : stacking.terrain[id]
      return when(hexside > hex, 'hexside-over-hex', [`hex.${id}`, `hexside.${id}`], hexside, hex)
    }),
    ...when(
      armor.openFirepower < armor.firepower,
      'open-below-usual',
      ['armor-firepower', 'armor-open-firepower'],
      armor.openFirepower,
      armor.firepower,
    ),
  ]
}

function stateUnder(rules: Ruleset, table: Table): State {
  return 'turn' in table ? { ...table, rules } : openingState(rules, table)
}

function inVictoryPoints(
  rules: Ruleset,
  table: Table,
  points: Extract<Ending, { kind: 'victory-points' }>,
): Conflict[] {
  const { target, perBlock } = points
  const state = stateUnder(rules, table)
  const best = (each: State): number =>
    Math.max(...(raceOf(each, 'victory-points')?.scores ?? []).map(({ total }) => total))
  const most =
    perBlock > 0
      ? Infinity
      : Math.max(
          ...state.players.map(({ id }) =>
            best({ ...state, places: state.places.map((place) => ({ ...place, owner: id })) }),
          ),
        )
  return [
    ...when(
      most < target,
      most > 0 ? 'too-few-points' : 'no-points-to-win',
      ['victory-points'],
      target,
      most,
    ),
    ...when(
      !('turn' in table) && best(state) >= target,
      'already-met',
      ['victory-points'],
      target,
      best(state),
    ),
  ]
}

function inScenario(rules: Ruleset, table: Table): Conflict[] {
  const [total, cities, points] = [
    endingOf(rules, 'running-total'),
    endingOf(rules, 'enemy-cities'),
    endingOf(rules, 'victory-points'),
  ]
  const enemyCities = Math.max(
    ...sidesOf(table).map(
      (side) =>
        table.places.filter(
          ({ kind, originalOwner }) =>
            kind === 'city' && originalOwner && sideOf(table, originalOwner) !== side,
        ).length,
    ),
  )
  return [
    ...when(!!total && !lastRound(rules), 'total-without-end', ['last-round', 'running-total']),
    ...when(!total && !cities && !points, 'no-way-to-win', [
      'running-total',
      'enemy-cities',
      'victory-points',
    ]),
    ...(points ? inVictoryPoints(rules, table, points) : []),
    ...when(
      !!cities && cities.cities > enemyCities,
      'too-few-cities',
      ['enemy-cities'],
      cities?.cities ?? 0,
      enemyCities,
    ),
  ]
}

function inCityTargets(rules: Ruleset, table: Table): Conflict[] {
  const cities = [...table.places].filter((place) => isVictoryCity(rules, place))
  return sidesOf(table).flatMap((side) => {
    const target = victoryCityTarget(rules, side)
    if (!target) return []
    const settings = [table.sides?.length ? `victory-cities.${side}` : 'victory-cities']
    const held = cities.filter(({ owner }) => sideOf(table, owner) === side).length
    // Only a printed board has all its places from the start, and only a new game cannot be won yet.
    return [
      ...when(
        !!rules.board && target > cities.length,
        'too-few-cities',
        settings,
        target,
        cities.length,
      ),
      ...when(
        !('turn' in table) && !table.start && held >= target,
        'already-met',
        settings,
        target,
        held,
      ),
    ]
  })
}

function inWinTargets(rules: Ruleset, table: Table): Conflict[] {
  if (winTargetsOf(rules).length === 0) return []
  return targetStandings(stateUnder(rules, table)).flatMap(({ target, places, held, needed }) => {
    const settings = [`target-cities.${target.id}`]
    const isNew = !('turn' in table) && !table.start && target.goal.kind === 'cities'
    return [
      ...when(needed > places.length, 'too-few-cities', settings, needed, places.length),
      ...when(isNew && held.length >= needed, 'already-met', settings, needed, held.length),
    ]
  })
}

export function conflictsIn(rules: Ruleset, table: Table): Conflict[] {
  const round = 'turn' in table ? table.turn.round : 1
  const last = lastRound(rules) ?? Infinity
  return [
    ...inBuildings(rules),
    ...inBlocks(rules),
    ...(hasScenario(rules) ? inScenario(rules, table) : inCityTargets(rules, table)),
    ...inWinTargets(rules, table),
    ...when(last < round, 'already-played', ['last-round'], last, round),
  ]
}

/** A game that has come into a conflict by play must still be able to change something else. */
export function newConflicts(before: readonly Conflict[], after: readonly Conflict[]): Conflict[] {
  const known = new Set(before.map((conflict) => JSON.stringify(conflict)))
  return after.filter((conflict) => !known.has(JSON.stringify(conflict)))
}
