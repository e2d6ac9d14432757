import * as v from 'valibot'
import { ActionSchema, type Action } from '../actions/action'
import { capture } from '../actions/capture'
import { setupOf } from '../actions/edit-place'
import { buildingKinds } from '../model/buildings'
import type { Objection } from '../model/decision'
import { withSameEdits } from '../model/edits'
import { findById } from '../model/lists'
import { sameData } from '../model/plain-data'
import type { Building, State } from '../model/state'
import type { Id } from '../model/values'
import type { BuildingKind } from '../model/vocabulary'
import { standingAs } from '../places/buildings'
import { openOrder, openSum, type OrderItem } from '../production/order'
import { movesFromAnywhere, withSameChanges, withUnitsOf } from '../production/rearranging'
import { findUnit } from '../queries/armies'
import { profilesOf } from '../unit-points/profiles'
import type { Played } from './course'
import type { Step } from './entry'
import type { Ledger } from './ledger'
import { fromTop } from './stack'

type ActionOf<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>

export interface Restated {
  action: Action
  /** Why each part that can no longer happen was left out. */
  dropped: Objection[]
}

/**
 * What the players meant by a step, on a table that a correction has changed. Some actions repeat
 * what they leave alone, and taken literally would bring back what was corrected. Others have parts,
 * and lose only those that have become impossible.
 */
export function restated({ step, before }: Played, table: State, wasMove: boolean): Restated {
  const { action } = step
  switch (action.kind) {
    case 'buy':
      return { action: changeOfOrder(action, before, table, wasMove), dropped: [] }
    case 'move-order': {
      const produced = findById(table.players, action.actor)?.latestTurn.produced ?? []
      return {
        action: { ...action, moves: movesFromAnywhere(produced, action.moves) },
        dropped: [],
      }
    }
    case 'edit-unit':
      return { action: editOfUnit(action, before, table), dropped: [] }
    case 'edit-place':
      return { action: editOfPlace(action, before, table), dropped: [] }
    case 'repair':
      return possibleRepair(action, before, table)
    case 'capture-several':
      return possibleCaptures(action, table)
    case 'raid':
      return possibleRaid(action, table)
    default:
      return { action, dropped: [] }
  }
}

/** The purchases that only moved units when they were recorded. */
export function recordedAsMoves({ entries }: Ledger): Set<Id> {
  const steps = [...fromTop(entries)].flatMap((entry) => (entry.kind === 'act' ? entry.step : []))
  const isMove = ({ effects }: Step): boolean =>
    effects.some((effect) => effect.kind === 'order-replaced' && effect.as === 'move')
  return new Set(steps.filter(isMove).map(({ id }) => id))
}

/** A correction made in format 1 could turn a move into a purchase of what it had taken out. */
function changeOfOrder(
  action: ActionOf<'buy'>,
  before: State,
  table: State,
  wasMove: boolean,
): Action {
  // A sum replaces the whole list, and a list the whole sum.
  const hasSum = (state: State): boolean =>
    state.players.some((player) => player.id === action.actor && openSum(state, player) > 0)
  if (action.unlisted || hasSum(before) || hasSum(table)) return action
  const orderIn = (state: State): OrderItem[] => {
    const player = findById(state.players, action.actor)
    return player ? openOrder(state, player) : []
  }
  const [original, current] = [orderIn(before), orderIn(table)]
  const meant = wasMove && original.length > 0 ? withUnitsOf(action.order, original) : action.order
  const order = sameData(original, current) ? meant : withSameChanges(original, meant, current)
  return { ...action, order }
}

function editOfUnit(action: ActionOf<'edit-unit'>, before: State, table: State): Action {
  const [original, current] = [before, table].map((state) => findUnit(state, action.unit)?.unit)
  if (!original || !current) return action
  const profiles = withSameEdits(
    profilesOf(original),
    action.profiles,
    profilesOf(current),
    'edited',
  )
  const parsed = v.safeParse(ActionSchema, { ...action, profiles })
  return parsed.success ? parsed.output : action
}

function editOfPlace(action: ActionOf<'edit-place'>, before: State, table: State): Action {
  const wanted = action.changes.buildings
  const [original, current] = [before, table]
    .map(({ places }) => findById(places, action.place))
    .map((place) => place && setupOf(place).buildings)
  if (!wanted || !original || !current || sameData(original, current)) return action
  const buildings = buildingKinds(table.rules.buildings).filter((kind) =>
    (wanted.includes(kind) === original.includes(kind) ? current : wanted).includes(kind),
  )
  return { ...action, changes: { ...action.changes, buildings } }
}

function standing(
  { places, rules }: State,
  target: { place: Id; building: BuildingKind },
): Building | undefined {
  const place = findById(places, target.place)
  return place && standingAs(rules.buildings, place, target.building)
}

/** Paying for more than the damage stands only where the players chose to. */
function possibleRepair(action: ActionOf<'repair'>, before: State, table: State): Restated {
  const dropped: Objection[] = []
  const jobs = action.jobs.flatMap(({ points, ...target }) => {
    const damage = standing(table, target)?.damage
    const wasOver = points > (standing(before, target)?.damage ?? 0)
    if (damage !== undefined && (points <= damage || wasOver)) return { ...target, points }
    const code = damage === undefined ? 'no-target' : 'over-repair'
    dropped.push({ code, rule: 'repair', waivable: false, ...target, available: damage })
    return damage ? { ...target, points: damage } : []
  })
  return { action: { ...action, jobs }, dropped }
}

function possibleCaptures(action: ActionOf<'capture-several'>, table: State): Restated {
  const barred = action.places.map((place) =>
    capture(table, { kind: 'capture', actor: action.actor, place }).objections.filter(
      ({ waivable }) => !waivable,
    ),
  )
  const places = action.places.filter((_, index) => barred[index]?.length === 0)
  return { action: { ...action, places }, dropped: barred.flat() }
}

function possibleRaid(action: ActionOf<'raid'>, table: State): Restated {
  const { place } = action
  const strikes = action.strikes.filter(({ building }) => standing(table, { place, building }))
  const dropped = action.strikes
    .filter((strike) => !strikes.includes(strike))
    .map(({ building }): Objection => ({
      code: 'no-target',
      rule: 'bombing',
      waivable: false,
      place,
      building,
    }))
  return { action: { ...action, strikes }, dropped }
}
