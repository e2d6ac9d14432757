import { DIE_FACES } from '../model/values'
import type { BattleSide } from '../model/vocabulary'
import { fullSpread, NEGLIGIBLE } from './fire'
import type { Force, Remnant } from './force'
import type { Grid } from './grid'

// With no submarines each side goes down a single chain of remnants, and the sum can be done in
// cubic time, not quartic. When the attacker loses units, its own dice of that round are left owing.
// Each step down its chain throws only the die that the step takes away, for all that is owing at
// once, and the rest are thrown on arrival.

/** Takes the chance and says so, if the battle is over at this pair. */
type Ends = (attacker: Remnant, defender: Remnant, chance: number) => boolean

/** The chance of each number of hits. In a row of the defender's, the last stands for all of them. */
type Row = Float64Array

function diceByValue({ volleys }: Remnant): number[] {
  const byValue = Array<number>(DIE_FACES + 1).fill(0)
  for (const { dice, hitsOn } of [...volleys.air, ...volleys.surface]) {
    const value = Math.min(hitsOn, DIE_FACES)
    byValue[value] = (byValue[value] ?? 0) + dice
  }
  return byValue
}

/** Without the tail that could never matter. */
function hitsBy(firer: Remnant): Row {
  const spread = fullSpread(firer)
  return new Float64Array(
    spread.slice(0, spread.findLastIndex((chance) => chance >= NEGLIGIBLE) + 1),
  )
}

function throwDie(row: Row, hit: number): void {
  const last = row.length - 1
  let carried = 0
  for (let taken = 0; taken < last; taken++) {
    const chance = row[taken] ?? 0
    row[taken] = chance * (1 - hit) + carried
    carried = chance * hit
  }
  row[last] = (row[last] ?? 0) + carried
}

function scatter(row: Row, from: number, chance: number, hits: Row): void {
  if (chance < NEGLIGIBLE) return
  const last = row.length - 1
  const fitting = Math.min(hits.length, last - from)
  for (let more = 0; more < fitting; more++)
    row[from + more] = (row[from + more] ?? 0) + chance * (hits[more] ?? 0)
  let overkill = 0
  for (let more = fitting; more < hits.length; more++) overkill += hits[more] ?? 0
  row[last] = (row[last] ?? 0) + chance * overkill
}

interface Stage {
  attacker: Remnant
  settled: Row
  /** Undefined while nothing is. */
  owing?: Row
}

function settle(stage: Stage, hits: Row): void {
  const { owing, settled } = stage
  for (let taken = 0; owing && taken < owing.length; taken++)
    scatter(settled, taken, owing[taken] ?? 0, hits)
  stage.owing = undefined
}

function fightOn(
  stage: Stage,
  later: Stage[],
  defenders: readonly { defender: Remnant; replies: Row }[],
  ends: Ends,
): void {
  const { attacker, settled } = stage
  const hits = hitsBy(attacker)
  settle(stage, hits)
  defenders.forEach(({ defender, replies }, taken) => {
    const chance = settled[taken] ?? 0
    if (chance < NEGLIGIBLE || ends(attacker, defender, chance)) return
    const unharmed = replies[0] ?? 0
    // A round in which all miss leads back to its start.
    const starts = chance / (1 - unharmed * (hits[0] ?? 0))
    scatter(settled, taken, starts * unharmed, hits)
    for (let lost = 1; lost < replies.length; lost++) {
      const share = starts * (replies[lost] ?? 0)
      const target = share >= NEGLIGIBLE && later[Math.min(lost, later.length) - 1]
      if (!target) continue
      const owing = (target.owing ??= new Float64Array(settled.length))
      owing[taken] = (owing[taken] ?? 0) + share
    }
  })
}

function stepDown(from: Remnant, to: Remnant, later: readonly Stage[]): void {
  const kept = diceByValue(to)
  const gone = diceByValue(from).map((dice, value) => dice - (kept[value] ?? 0))
  // Losing a supporting unit changes another's die, so all that is owing is thrown now.
  if (gone.some((dice) => dice < 0)) return later.forEach((stage) => settle(stage, hitsBy(from)))
  gone.forEach((dice, value) => {
    for (let die = 0; die < dice; die++)
      for (const { owing } of later) if (owing) throwDie(owing, value / DIE_FACES)
  })
}

/** Fights to the end from each pair in the grid. Anti-aircraft fire leaves the attacker on several chains. */
export function wearDown(forces: Record<BattleSide, Force>, start: Grid, ends: Ends): void {
  const defenders = forces.defender
    .chainFrom(forces.defender.whole)
    .map((defender) => ({ defender, replies: hitsBy(defender) }))
  for (const first of forces.attacker.byHitsTaken.flat()) {
    if (!start.has(first)) continue
    const later = forces.attacker.chainFrom(first).map((attacker): Stage => {
      const settled = new Float64Array(defenders.length)
      if (start.has(attacker))
        settled.set(defenders.map(({ defender }) => start.at(attacker, defender)))
      start.release(attacker)
      return { attacker, settled }
    })
    for (let stage = later.shift(); stage; stage = later.shift()) {
      fightOn(stage, later, defenders, ends)
      if (later[0]) stepDown(stage.attacker, later[0].attacker, later)
    }
  }
}
