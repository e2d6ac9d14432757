import type { Army } from './army'
import { buildingKinds } from './buildings'
import type { Effect, EffectOf } from './effect'
import { findById, updateById } from './lists'
import { freshTurn, newBuilding, placeFrom } from './opening-state'
import type { Tally } from './result'
import {
  BEFORE_PLAY,
  isSameTally,
  withWar,
  type Building,
  type Place,
  type Player,
  type State,
  type TurnSerial,
} from './state'
import type { Id } from './values'
import type { BuildingKind } from './vocabulary'

export function applyAll(state: State, effects: readonly Effect[]): State {
  return effects.reduce(apply, state)
}

/** Holds no rule and never refuses, so that a later fix to a rule cannot rewrite a stored game. */
function apply(state: State, effect: Effect): State {
  switch (effect.kind) {
    case 'money':
      return moveMoney(state, effect)
    case 'produced': {
      const { unit, size, cost, place, pinned } = effect
      return withTurn(state, effect.player, ({ produced }) => ({
        produced: [...produced, { unit, size, cost, place, pinned }],
      }))
    }
    case 'order-replaced':
      return withTurn(state, effect.player, () => ({ produced: [], unlisted: 0 }))
    case 'spent-unlisted':
      return withTurn(state, effect.player, ({ unlisted }) => ({
        unlisted: unlisted + effect.amount,
      }))
    case 'fought':
      return withTurn(state, effect.player, () => ({ fought: true }))
    case 'war':
      return { ...state, wars: withWar(state.wars, effect.between, effect.atWar) }
    case 'objective-answered': {
      const others = state.answers.filter(({ id }) => id !== effect.objective)
      return { ...state, answers: [...others, { id: effect.objective, answer: effect.answer }] }
    }
    case 'objective-claimed':
      return { ...state, claimed: [...state.claimed, effect.objective] }
    case 'technology':
      return withPower(state, effect.player, ({ technologies = [] }) => ({
        technologies: [...technologies, effect.technology],
      }))
    case 'owner':
      return changeOwner(state, effect)
    case 'built':
      return withBuilding(state, effect, () =>
        newBuilding(effect.building, serialOf(state, effect.when)),
      )
    case 'building-changed':
      return changeBuilding(state, effect)
    case 'damage':
      return withBuilding(state, effect, (old) => old && { ...old, damage: effect.to })
    case 'destroyed':
      return withBuilding(state, effect, (old) => old && { ...old, destroyed: true })
    case 'building-removed':
      return withBuilding(state, effect, () => undefined)
    case 'place-added':
      return { ...state, places: [...state.places, placeFrom(effect.place, state.rules)] }
    case 'place-described':
      return withPlace(state, effect.place, () => effect.facts)
    case 'player-renamed':
      return withPlayer(state, effect.player, () => ({ name: effect.name, person: undefined }))
    case 'player-seated':
      return withPlayer(state, effect.player, () => ({
        playedBy: effect.playedBy,
        person: undefined,
      }))
    case 'income-adjusted':
      return withPlayer(state, effect.player, () => ({ incomeAdjustment: effect.by }))
    case 'turn-began': {
      const { round, player, leads } = effect
      const turn = {
        round,
        player,
        first: leads ? player : state.turn.first,
        serial: state.turn.serial + 1,
      }
      return withPower({ ...state, turn }, effect.player, () => ({
        latestTurn: freshTurn(turn.serial),
      }))
    }
    case 'round-began':
      return { ...state, turn: { ...state.turn, round: effect.round, player: null } }
    case 'supply':
      return withPlace(state, effect.place, () => ({ cutOff: effect.cutOff }))
    case 'points-added':
      return { ...state, added: [...state.added, effect.added] }
    case 'claim': {
      const others = state.claims.filter(({ target }) => target !== effect.target)
      return { ...state, claims: effect.claim ? [...others, effect.claim] : others }
    }
    case 'round-set':
      return { ...state, turn: { ...state.turn, round: effect.round } }
    case 'tally':
      return { ...state, tallies: withTally(state.tallies, effect.tally) }
    case 'army-fielded':
      return { ...state, armies: [...state.armies, effect.army] }
    case 'army-removed':
      return { ...state, armies: state.armies.filter(({ id }) => id !== effect.army) }
    case 'units-replaced':
      return {
        ...state,
        armies: updateById(state.armies, effect.army, (army) => withUnits(army, effect)),
      }
    case 'limit-agreed':
      return { ...state, limitAgreed: true }
    case 'bonus-added':
      return { ...state, bonuses: [...state.bonuses, effect.bonus] }
    case 'bonus-removed':
      return { ...state, bonuses: state.bonuses.filter(({ id }) => id !== effect.bonus) }
    case 'rules-changed': {
      const gone = Object.fromEntries((effect.removed ?? []).map((section) => [section, undefined]))
      return { ...state, rules: { ...state.rules, ...gone, ...effect.sections } }
    }
    case 'victory':
      return { ...state, victory: effect.victory }
    case 'finished':
      return { ...state, result: effect.result }
    case 'reopened':
      return { ...state, result: null }
  }
}

function moveMoney(state: State, { from, to, amount, reason }: EffectOf<'money'>): State {
  const isCollection = ['income', 'objective', 'convoy', 'bonds'].includes(reason)
  const credit = (before: State, id: Id | null, change: number): State =>
    withPlayer(before, id, ({ treasury, latestTurn }) => ({
      treasury: treasury + change,
      latestTurn: {
        ...latestTurn,
        loot: latestTurn.loot + (reason === 'loot' ? Math.max(0, change) : 0),
        researched: latestTurn.researched || reason === 'research',
        fromResources: latestTurn.fromResources + (reason === 'resource' ? change : 0),
        collected: latestTurn.collected + (isCollection ? change : 0),
      },
    }))
  return credit(credit(state, from, -amount), to, amount)
}

function changeOwner(state: State, { place, to, when, rule }: EffectOf<'owner'>): State {
  const heldSince = serialOf(state, when)
  const earliest = Math.min(...state.players.map(({ latestTurn }) => latestTurn.began))
  const changed = withPlace(state, place, ({ owner, formerOwners }) => ({
    owner: to,
    heldSince,
    formerOwners:
      when === 'now'
        ? [...formerOwners.filter(({ until }) => until >= earliest), { owner, until: heldSince }]
        : [],
    cutOff: false,
  }))
  const isAttack =
    rule === 'neutrals' &&
    !state.rules.board?.neutralsStandAlone &&
    findById(state.places, place)?.geography?.neutrality?.kind === 'strict'
  return isAttack ? { ...changed, firstToAttackNeutral: state.firstToAttackNeutral ?? to } : changed
}

function changeBuilding(state: State, effect: EffectOf<'building-changed'>): State {
  const { place, building, into, when } = effect
  const old = findById(state.places, place)?.buildings.find(({ kind }) => kind === building)
  const former = when === 'now' ? { kind: building, until: state.turn.serial } : undefined
  return withBuilding(
    withBuilding(state, effect, () => undefined),
    { place, building: into },
    () => old && { ...old, kind: into, former },
  )
}

/** Effects say "now" and not a serial, so that they stay true when an earlier turn is corrected. */
function serialOf(state: State, when: EffectOf<'owner'>['when']): TurnSerial {
  return when === 'now' ? state.turn.serial : BEFORE_PLAY
}

function withTally(tallies: readonly Tally[], tally: Tally): Tally[] {
  const updated = tallies.some((other) => isSameTally(other, tally))
    ? tallies.map((other) => (isSameTally(other, tally) ? tally : other))
    : [...tallies, tally]
  return updated.filter(({ count }) => count > 0)
}

/** The new units stand where the first of the old ones stood, or else come last. */
function withUnits(army: Army, { replaced, units }: EffectOf<'units-replaced'>): Army {
  const kept = army.units.filter(({ id }) => !replaced.includes(id))
  const first = army.units.findIndex(({ id }) => replaced.includes(id))
  kept.splice(first < 0 ? kept.length : first, 0, ...units)
  return { ...army, units: kept }
}

function withPlayer(state: State, id: Id | null, change: (old: Player) => Partial<Player>): State {
  if (id === null) return state
  return { ...state, players: updateById(state.players, id, (old) => ({ ...old, ...change(old) })) }
}

function withPower(state: State, id: Id, change: (old: Player) => Partial<Player>): State {
  return state.players
    .filter((player) => player.id === id || player.partOf === id)
    .reduce((table, player) => withPlayer(table, player.id, change), state)
}

function withTurn(
  state: State,
  id: Id,
  change: (old: Player['latestTurn']) => Partial<Player['latestTurn']>,
): State {
  return withPlayer(state, id, ({ latestTurn }) => ({
    latestTurn: { ...latestTurn, ...change(latestTurn) },
  }))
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
    buildings: buildingKinds(state.rules.buildings).flatMap((kind) => {
      const old = buildings.find((building) => building.kind === kind)
      return (kind === target.building ? change(old) : old) ?? []
    }),
  }))
}
