import { findById, groupBy } from '../model/lists'
import type { UnitType } from '../model/ruleset'
import type { BattleSide } from '../model/vocabulary'
import { improvedUnits } from '../powers/technologies'
import { bombards, fights, MOST_UNITS, type Battle, type Troop } from './battle'
import type { Volley } from './dice'
import { Fight } from './fight'
import { countOf, Force, type Group, type Remnant } from './force'
import { TooIntricate } from './grid'

/** As the attacker sees them. `stopped`: both still stand when the rounds run out. */
export const OUTCOMES = ['win', 'stopped', 'stalemate', 'mutual', 'loss'] as const
type Outcome = (typeof OUTCOMES)[number]

interface Survivors {
  troops: Troop[]
  chance: number
}

export interface SideOdds {
  survives: number
  /** The mean cost of the units that it loses. A damaged ship costs nothing. */
  meanLoss: number
  /** Each way of having something left, the likeliest first. */
  survivors: Survivors[]
}

export interface BattleOdds extends Record<Outcome, number>, Record<BattleSide, SideOdds> {
  /** That the defender is gone and the attacker has a land unit. */
  takes: number
}

export type Solved = { odds: BattleOdds } | { refused: 'too-many' | 'too-intricate' }

const isLand = ({ domain }: UnitType): boolean => domain === 'land'
const costOf = (groups: readonly Group[]): number =>
  groups.reduce((total, { type, count }) => total + type.cost * count, 0)

/** The land unit that would have been lost last goes after the planes. */
function keepingLandUnit(groups: readonly Group[]): readonly Group[] {
  const kept = groups.findLast(({ type }) => isLand(type))
  if (!kept) return groups
  const others = groups.map((each) => (each === kept ? { ...each, count: each.count - 1 } : each))
  return [...others, { ...kept, count: 1 }]
}

/** Where there are more ships than landed units, the best fire. */
function bombardmentOf(attackers: readonly Group[], { at, landed = Infinity }: Battle): Volley[] {
  let free = at === 'land' ? Math.min(landed, countOf(attackers, isLand)) : 0
  return attackers
    .filter(({ type }) => bombards(type))
    .map(({ type, count }) => ({ dice: count, hitsOn: type.stats?.attack ?? 0 }))
    .sort((a, b) => b.hitsOn - a.hitsOn)
    .flatMap(({ dice: ships, hitsOn }) => {
      const dice = Math.min(ships, free)
      free -= dice
      return dice > 0 ? { dice, hitsOn } : []
    })
}

function sideOdds({ whole }: Force, ends: Map<Remnant, number>): SideOdds {
  const all = [...ends].map(([{ groups }, chance]) => ({
    troops: groupBy(groups, ({ type }) => type).map((same) => ({
      unit: same[0].type.id,
      count: countOf(same, () => true),
    })),
    chance,
    loss: costOf(whole.groups) - costOf(groups),
  }))
  const total = (some: typeof all): number => some.reduce((sum, { chance }) => sum + chance, 0)
  const alive = all.filter(({ troops }) => troops.length > 0)
  return {
    survives: total(alive),
    meanLoss: all.reduce((sum, { loss, chance }) => sum + loss * chance, 0),
    survivors: groupBy(alive, ({ troops }) => JSON.stringify(troops))
      .map((same) => ({ troops: same[0].troops, chance: total(same) }))
      .sort((a, b) => b.chance - a.chance),
  }
}

function outcomeOf(attacker: Remnant, defender: Remnant, isStopped: boolean): Outcome {
  if (defender.groups.length === 0) return attacker.groups.length > 0 ? 'win' : 'mutual'
  if (attacker.groups.length === 0) return 'loss'
  return isStopped ? 'stopped' : 'stalemate'
}

export function battleOdds(units: readonly UnitType[], battle: Battle): Solved {
  const groupsOf = (side: BattleSide): Group[] => {
    const types = improvedUnits(units, battle.technologies?.[side] ?? [])
    return battle[side].flatMap(({ unit, count }) => {
      const type = findById(types, unit)
      return type && count > 0 ? { type, count } : []
    })
  }
  const [attackers, defenders] = [groupsOf('attacker'), groupsOf('defender')]
  if ([attackers, defenders].some((groups) => countOf(groups, () => true) > MOST_UNITS))
    return { refused: 'too-many' }

  const present = (groups: Group[]): Group[] => groups.filter(({ type }) => fights(type, battle.at))
  const forces = {
    attacker: new Force(
      battle.keepLandUnit ? keepingLandUnit(present(attackers)) : present(attackers),
      'attacker',
      battle.technologies?.attacker,
    ),
    defender: new Force(present(defenders), 'defender', battle.technologies?.defender),
  }
  const chances = { win: 0, stopped: 0, stalemate: 0, mutual: 0, loss: 0, takes: 0 }
  const ends = { attacker: new Map<Remnant, number>(), defender: new Map<Remnant, number>() }
  const fight = new Fight(forces, (attacker, defender, chance, isStopped) => {
    const outcome = outcomeOf(attacker, defender, isStopped)
    chances[outcome] += chance
    if (outcome === 'win' && countOf(attacker.groups, isLand) > 0) chances.takes += chance
    ends.attacker.set(attacker, (ends.attacker.get(attacker) ?? 0) + chance)
    ends.defender.set(defender, (ends.defender.get(defender) ?? 0) + chance)
  })
  try {
    fight.play(bombardmentOf(attackers, battle), battle.rounds)
  } catch (error) {
    if (error instanceof TooIntricate) return { refused: 'too-intricate' }
    throw error
  }
  return {
    odds: {
      ...chances,
      attacker: sideOdds(forces.attacker, ends.attacker),
      defender: sideOdds(forces.defender, ends.defender),
    },
  }
}
