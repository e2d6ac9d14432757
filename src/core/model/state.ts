import type { Army } from './army'
import type { Geography, War } from './board'
import { findById } from './lists'
import type { Added, Bonus, Claim, Result, Tally, Victory } from './result'
import type { Ruleset } from './ruleset'
import type { NamedSide } from './named-side'
import type { PlaceFacts, PlayerSetup } from './setup'
import type { Id } from './values'
import type { BuildingKind, Colour } from './vocabulary'

/** Counts every player's go from 1, so that "since my turn began" is a comparison. */
export type TurnSerial = number
export const BEFORE_PLAY: TurnSerial = 0

export interface Building {
  kind: BuildingKind
  damage: number
  destroyed: boolean
  builtIn: TurnSerial
  /** What it was before an upgrade, and still builds as in that turn. */
  former?: { kind: BuildingKind; until: TurnSerial }
}

export interface Place extends PlaceFacts {
  id: Id
  owner: Id | null
  heldSince: TurnSerial
  /** Who lost it when, as far back as some player's latest turn reaches. Oldest first. */
  formerOwners: readonly { owner: Id | null; until: TurnSerial }[]
  cutOff: boolean
  buildings: readonly Building[]
  geography?: Geography
}

/** One step, one whole block or one unit, and where it was built. */
export interface Produced {
  unit: Id
  size: number
  cost: number
  place: Id | null
  pinned: boolean
}

export interface Player extends PlayerSetup {
  incomeAdjustment: number
  /** Kept until their next turn begins, so that something forgotten can still be checked. */
  latestTurn: {
    began: TurnSerial
    loot: number
    fromResources: number
    collected: number
    fought: boolean
    researched: boolean
    produced: readonly Produced[]
    /** What went on units that the player did not list. */
    unlisted: number
  }
}

export interface State {
  rules: Ruleset
  /** `first` leads the round. Nobody is to play while the initiative is not settled. */
  turn: { round: number; player: Id | null; first: Id | null; serial: TurnSerial }
  players: readonly Player[]
  sides: readonly NamedSide[]
  places: readonly Place[]
  wars: readonly War[]
  /** What had happened before play, with no record of who began it. */
  inherited: { wars: readonly War[]; strictNeutrals: readonly { place: Id; owner: Id }[] }
  /** The player who first took a strict neutral. */
  firstToAttackNeutral: Id | null
  answers: readonly { id: Id; answer: boolean }[]
  /** The objectives and grants that pay only once and have done so. */
  claimed: readonly Id[]
  tallies: readonly Tally[]
  armies: readonly Army[]
  /** Until it is, the point limit is only a suggestion. */
  limitAgreed: boolean
  bonuses: readonly Bonus[]
  added: readonly Added[]
  claims: readonly Claim[]
  victory: Victory | null
  result: Result | null
}

interface Seating {
  players: readonly Pick<PlayerSetup, 'id' | 'side'>[]
}

export function sidesOf({ players }: Seating): Id[] {
  return [...new Set(players.map((player) => player.side))]
}

export function sideOf({ players }: Seating, player: Id | null): Id | null {
  return findById(players, player)?.side ?? null
}

/** Where the sides are named, each seat is a power that some person plays. */
export function seatsArePowers({ sides }: State): boolean {
  return sides.length > 0
}

export function colourOfSide({ sides, players }: State, side: Id): Colour | undefined {
  return (findById(sides, side) ?? players.find((player) => player.side === side))?.colour
}

export function enemySidesOf(seating: Seating, player: Id): Id[] {
  return sidesOf(seating).filter((side) => side !== sideOf(seating, player))
}

export function isHeldBySide(state: State, place: Id, side: Id): boolean {
  return sideOf(state, findById(state.places, place)?.owner ?? null) === side
}

export function playerToPlay({ players, turn }: State): Player | undefined {
  return findById(players, turn.player)
}

export function ownerAsTurnBegan(place: Place, { latestTurn }: Player): Id | null {
  return (place.formerOwners.find(({ until }) => until >= latestTurn.began) ?? place).owner
}

export function atWar({ wars = [] }: { wars?: readonly War[] }, a: Id, b: Id): boolean {
  return wars.some((war) => war.includes(a) && war.includes(b))
}

export function withWar(wars: readonly War[], [a, b]: War, isWar: boolean): War[] {
  const others = wars.filter((war) => !atWar({ wars: [war] }, a, b))
  return isWar ? [...others, [a, b]] : others
}

export function buildingIn(place: Place, kind: BuildingKind): Building | undefined {
  return place.buildings.find((building) => building.kind === kind)
}

export function standingBuildings(place: Place): Building[] {
  return place.buildings.filter((building) => !building.destroyed)
}

export function standingIn(place: Place, kind: BuildingKind): Building | undefined {
  return standingBuildings(place).find((building) => building.kind === kind)
}

export function isSameTally(a: Omit<Tally, 'count'>, b: Omit<Tally, 'count'>): boolean {
  return a.owner === b.owner && a.by === b.by && a.unit === b.unit && a.loss === b.loss
}

export function tallied(state: Pick<State, 'tallies'>, key: Omit<Tally, 'count'>): number {
  return state.tallies.find((tally) => isSameTally(tally, key))?.count ?? 0
}
