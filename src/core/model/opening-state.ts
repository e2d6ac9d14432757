import { buildingKinds, buildingType } from './buildings'
import { powersOf } from './powers'
import type { Ruleset } from './ruleset'
import type { PlaceSetup, Setup } from './setup'
import {
  BEFORE_PLAY,
  type Building,
  type Place,
  type Player,
  type State,
  type TurnSerial,
} from './state'
import type { BuildingKind } from './vocabulary'

export function openingState(rules: Ruleset, setup: Setup): State {
  const serial = BEFORE_PLAY + 1
  const first = (rules.turns && powersOf(setup)[0]?.id) ?? null
  return {
    rules,
    turn: {
      round: 1,
      player: first,
      first,
      ...setup.start,
      serial,
    },
    players: setup.players.map((player) => ({
      ...player,
      treasury: player.treasury + (player.bid ?? 0),
      incomeAdjustment: 0,
      latestTurn: freshTurn(serial),
    })),
    places: setup.places.map((place) => placeFrom(place, rules)),
    sides: setup.sides ?? [],
    wars: setup.wars ?? [],
    inherited: {
      wars: setup.wars ?? [],
      strictNeutrals: setup.places.flatMap(({ id, owner, geography }) =>
        owner && geography?.neutrality?.kind === 'strict' ? { place: id, owner } : [],
      ),
    },
    firstToAttackNeutral: null,
    answers: [],
    claimed: setup.claimed ?? [],
    tallies: [],
    armies: setup.armies ?? [],
    limitAgreed: setup.limitAgreed ?? !rules.armies,
    bonuses: [],
    added: [],
    claims: setup.claims ?? [],
    victory: setup.victory ?? null,
    result: null,
  }
}

export function freshTurn(began: TurnSerial): Player['latestTurn'] {
  return {
    began,
    loot: 0,
    fromResources: 0,
    collected: 0,
    fought: false,
    researched: false,
    produced: [],
    unlisted: 0,
  }
}

export function newBuilding(kind: BuildingKind, builtIn: TurnSerial): Building {
  return { kind, damage: 0, destroyed: false, builtIn }
}

export function buildingAtStart(
  { buildings }: Pick<Ruleset, 'buildings'>,
  kind: BuildingKind,
  points = 0,
): Building {
  const { maxDamage, isDestructible = false } = buildingType(buildings, kind)
  const destroyed = isDestructible && points >= maxDamage
  return { ...newBuilding(kind, BEFORE_PLAY), damage: Math.min(points, maxDamage), destroyed }
}

export function placeFrom({ damage, ...setup }: PlaceSetup, rules: Ruleset): Place {
  const buildings = buildingKinds(rules.buildings)
    .filter((kind) => setup.buildings.includes(kind))
    .map((kind) =>
      buildingAtStart(rules, kind, damage?.find(({ building }) => building === kind)?.points),
    )
  return { ...setup, heldSince: BEFORE_PLAY, formerOwners: [], cutOff: false, buildings }
}
