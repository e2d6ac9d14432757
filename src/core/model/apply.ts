import type { Effect, EffectOf } from './effect'
import { updateById } from './lists'
import type { Tally } from './result'
import type { Ruleset } from './ruleset'
import type { PlaceSetup, Setup } from './setup'
import {
  BEFORE_PLAY,
  isSameTally,
  type Building,
  type Place,
  type Player,
  type State,
  type TurnSerial,
} from './state'
import type { Id } from './values'
import { BUILDING_KINDS, type BuildingKind } from './vocabulary'

export function openingState(rules: Ruleset, setup: Setup): State {
  const serial = BEFORE_PLAY + 1
  return {
    rules,
    turn: { round: 1, serial, player: (rules.turns && setup.players[0]?.id) ?? null },
    players: setup.players.map((player) => ({
      ...player,
      incomeAdjustment: 0,
      latestTurn: freshTurn(serial),
    })),
    places: setup.places.map(placeFrom),
    tallies: [],
    bonuses: [],
    victory: null,
    result: null,
  }
}

export function applyAll(state: State, effects: readonly Effect[]): State {
  return effects.reduce(apply, state)
}

/** Holds no rule and never refuses, so that a later fix to a rule cannot rewrite a stored game. */
function apply(state: State, effect: Effect): State {
  switch (effect.kind) {
    case 'money':
      return moveMoney(state, effect)
    case 'produced': {
      const { unit, size, cost, place } = effect
      return withPlayer(state, effect.player, ({ latestTurn }) => ({
        latestTurn: {
          ...latestTurn,
          produced: [...latestTurn.produced, { unit, size, cost, place }],
        },
      }))
    }
    case 'owner':
      return withPlace(state, effect.place, () => ({ owner: effect.to, heldSince: effect.since }))
    case 'built':
      return withBuilding(state, effect, () => newBuilding(effect.building, effect.builtIn))
    case 'damage':
      return withBuilding(state, effect, (old) => old && { ...old, damage: effect.to })
    case 'destroyed':
      return withBuilding(state, effect, (old) => old && { ...old, destroyed: true })
    case 'building-removed':
      return withBuilding(state, effect, () => undefined)
    case 'place-added':
      return { ...state, places: [...state.places, placeFrom(effect.place)] }
    case 'place-described':
      return withPlace(state, effect.place, () => effect.facts)
    case 'player-renamed':
      return withPlayer(state, effect.player, () => ({ name: effect.name }))
    case 'income-adjusted':
      return withPlayer(state, effect.player, () => ({ incomeAdjustment: effect.by }))
    case 'turn-began': {
      const turn = { round: effect.round, player: effect.player, serial: state.turn.serial + 1 }
      return withPlayer({ ...state, turn }, effect.player, () => ({
        latestTurn: freshTurn(turn.serial),
      }))
    }
    case 'round-set':
      return { ...state, turn: { ...state.turn, round: effect.round } }
    case 'tally':
      return { ...state, tallies: withTally(state.tallies, effect.tally) }
    case 'bonus-added':
      return { ...state, bonuses: [...state.bonuses, effect.bonus] }
    case 'bonus-removed':
      return { ...state, bonuses: state.bonuses.filter(({ id }) => id !== effect.bonus) }
    case 'rules-changed':
      return { ...state, rules: effect.rules }
    case 'victory':
      return { ...state, victory: effect.victory }
    case 'finished':
      return { ...state, result: effect.result }
    case 'reopened':
      return { ...state, result: null }
  }
}

function freshTurn(began: TurnSerial): Player['latestTurn'] {
  return { began, loot: 0, produced: [] }
}

function newBuilding(kind: BuildingKind, builtIn: TurnSerial): Building {
  return { kind, damage: 0, destroyed: false, builtIn }
}

function placeFrom(setup: PlaceSetup): Place {
  const kinds = BUILDING_KINDS.filter((kind) => setup.buildings.includes(kind))
  const buildings = kinds.map((kind) => newBuilding(kind, BEFORE_PLAY))
  return { ...setup, heldSince: BEFORE_PLAY, buildings }
}

function moveMoney(state: State, { from, to, amount, reason }: EffectOf<'money'>): State {
  const paid = withPlayer(state, from, ({ treasury }) => ({ treasury: treasury - amount }))
  return withPlayer(paid, to, ({ treasury, latestTurn }) => ({
    treasury: treasury + amount,
    latestTurn: reason === 'loot' ? { ...latestTurn, loot: latestTurn.loot + amount } : latestTurn,
  }))
}

function withTally(tallies: readonly Tally[], tally: Tally): Tally[] {
  const updated = tallies.some((other) => isSameTally(other, tally))
    ? tallies.map((other) => (isSameTally(other, tally) ? tally : other))
    : [...tallies, tally]
  return updated.filter(({ count }) => count > 0)
}

function withPlayer(state: State, id: Id | null, change: (old: Player) => Partial<Player>): State {
  if (id === null) return state
  return { ...state, players: updateById(state.players, id, (old) => ({ ...old, ...change(old) })) }
}

function withPlace(state: State, id: Id, change: (old: Place) => Partial<Place>): State {
  return { ...state, places: updateById(state.places, id, (old) => ({ ...old, ...change(old) })) }
}

function withBuilding(
  state: State,
  target: { place: Id; building: BuildingKind },
  change: (old: Building | undefined) => Building | undefined,
): State {
  return withPlace(state, target.place, ({ buildings }) => ({
    buildings: BUILDING_KINDS.flatMap((kind) => {
      const old = buildings.find((building) => building.kind === kind)
      return (kind === target.building ? change(old) : old) ?? []
    }),
  }))
}
