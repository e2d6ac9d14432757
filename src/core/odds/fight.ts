import type { BattleSide } from '../model/vocabulary'
import { wearDown } from './attrition'
import { ANTI_AIRCRAFT, ROLES } from './battle'
import { hitSpread, type Volley } from './dice'
import { canHit, Fates, fire, NEGLIGIBLE, salvoOf, strikesFirst } from './fire'
import { countOf, type Force, type Remnant } from './force'
import { Grid, MOST_CELLS, TooIntricate } from './grid'

/** Dropping more there saves a third of the time, and moves no chance by as much as a millionth. */
const LARGE_BATTLE = { units: 200, negligible: 1e-13 }

export type Ending = (
  attacker: Remnant,
  defender: Remnant,
  chance: number,
  isStopped: boolean,
) => void

/** Moves the chance of each pair of remnants on through the rounds, until all of it has ended. */
export class Fight {
  private readonly first = { attackers: new Fates(), defenders: new Fates() }
  private readonly general = { attackers: new Fates(), defenders: new Fates() }
  private readonly negligible: number

  constructor(
    private readonly forces: Record<BattleSide, Force>,
    private readonly end: Ending,
  ) {
    const units = countOf(
      [...forces.attacker.whole.groups, ...forces.defender.whole.groups],
      () => true,
    )
    this.negligible = units > LARGE_BATTLE.units ? LARGE_BATTLE.negligible : NEGLIGIBLE
  }

  play(bombardment: readonly Volley[], rounds?: number): void {
    // A battle that is broken off may still be quick enough.
    if (rounds === undefined) this.refuseIfTooMixed()
    let grid = this.afterAntiAircraft()
    let played = 0
    if (bombardment.length > 0) [grid, played] = [this.round(grid, bombardment), 1]
    if (rounds === undefined) {
      const { attacker, defender } = this.forces
      if (attacker.whole.left.under + defender.whole.left.under > 0) return this.toTheEnd(grid)
      return wearDown(this.forces, grid, (...pair) => this.ends(...pair))
    }
    for (; played < rounds; played++) grid = this.round(grid, [])
    this.sweep([grid], (attacker, defender) => {
      const chance = grid.at(attacker, defender)
      if (chance > 0 && !this.ends(attacker, defender, chance))
        this.end(attacker, defender, chance, true)
    })
  }

  /** The pairs that the first round can leave show it, before any table is made for them. */
  private refuseIfTooMixed(): void {
    const { attacker, defender } = this.forces
    const [struck, fates] = [this.first.attackers, this.general.attackers]
    const remnantsOf = (force: Force, firer: Remnant): number => {
      fire(struck, salvoOf(firer, force.whole, true), force, force.whole, this.negligible)
      const reached = new Set<number>()
      for (let each = 0; each < struck.count && reached.size ** 2 < MOST_CELLS / 2; each++) {
        const target = force.remnants[struck.ids[each] ?? 0] ?? force.whole
        fire(
          fates,
          salvoOf(firer, target, false),
          force,
          target,
          this.negligible / (struck.chances[each] ?? 1),
        )
        for (const id of fates.ids.subarray(0, fates.count)) reached.add(id)
      }
      return reached.size
    }
    const pairs = remnantsOf(attacker, defender.whole) * remnantsOf(defender, attacker.whole)
    if (pairs > MOST_CELLS / 4) throw new TooIntricate()
  }

  private afterAntiAircraft(): Grid {
    const { attacker, defender } = this.forces
    const guns = countOf(defender.whole.groups, ({ id }) => id === ROLES.antiAircraft)
    const dice = Math.min(guns * ANTI_AIRCRAFT.planesEach, attacker.whole.left.air)
    const grid = new Grid(defender, this.negligible)
    hitSpread([{ dice, hitsOn: defender.antiAircraftHitsOn }]).forEach((chance, air) => {
      if (chance < this.negligible) return
      grid.add(
        attacker.after(attacker.whole, air, { air, under: 0, surface: 0 }),
        defender.whole,
        chance,
      )
    })
    return grid
  }

  /** Visits pairs in an order that fire never goes back on, taking in those that it reaches. */
  private sweep(grids: Grid[], visit: (attacker: Remnant, defender: Remnant) => void): void {
    for (const attackers of this.forces.attacker.byHitsTaken)
      for (const attacker of attackers ?? []) {
        if (!grids.some((grid) => grid.has(attacker))) continue
        for (const defenders of this.forces.defender.byHitsTaken)
          for (const defender of defenders ?? []) visit(attacker, defender)
        for (const grid of grids) grid.release(attacker)
      }
  }

  /** Once no fighting unit can hit another it is over, and transports and AAA within reach are lost. */
  private ends(attacker: Remnant, defender: Remnant, chance: number): boolean {
    if (canHit(attacker, defender.fighting) || canHit(defender, attacker.fighting)) return false
    const stripped = (force: Force, remnant: Remnant, enemy: Remnant): Remnant => {
      const { surface } = remnant.left
      return canHit(enemy, { air: 0, under: 0, surface })
        ? force.after(remnant, surface, { air: 0, under: 0, surface })
        : remnant
    }
    const { forces } = this
    this.end(
      stripped(forces.attacker, attacker, defender),
      stripped(forces.defender, defender, attacker),
      chance,
      false,
    )
    return true
  }

  /** Fills the phase's fates, and gives the chance that it changes nothing. */
  private exchange(
    phase: Fight['first'],
    attacker: Remnant,
    defender: Remnant,
    chance: number,
    bombardment: readonly Volley[] = [],
  ): number {
    const isFirstStrike = phase === this.first
    const floor = this.negligible / chance
    const attack = salvoOf(attacker, defender, isFirstStrike)
    // On land every hit can strike anything.
    if (bombardment.length > 0)
      attack.any = hitSpread([...Object.values(attacker.volleys).flat(), ...bombardment])
    fire(phase.defenders, attack, this.forces.defender, defender, floor)
    fire(
      phase.attackers,
      salvoOf(defender, attacker, isFirstStrike),
      this.forces.attacker,
      attacker,
      floor,
    )
    return phase.attackers.unharmed * phase.defenders.unharmed
  }

  private round(start: Grid, bombardment: readonly Volley[]): Grid {
    const { first, general } = this
    const [struck, next] = [
      new Grid(this.forces.defender, this.negligible),
      new Grid(this.forces.defender, this.negligible),
    ]
    this.sweep([start, struck], (attacker, defender) => {
      let chance = start.at(attacker, defender)
      const present = chance + struck.at(attacker, defender)
      if (present < this.negligible || this.ends(attacker, defender, present)) return
      if (chance > 0 && hasFirstStrike(attacker, defender)) {
        this.exchange(first, attacker, defender, chance)
        struck.addAll(first.attackers, first.defenders, chance)
        chance = 0
      }
      chance += struck.at(attacker, defender)
      this.exchange(general, attacker, defender, chance, bombardment)
      next.addAll(general.attackers, general.defenders, chance)
    })
    return next
  }

  /** A round in which all miss leads back to its start: a geometric series, summed in one step. */
  private toTheEnd(start: Grid): void {
    const { first, general } = this
    const struck = new Grid(this.forces.defender, this.negligible)
    this.sweep([start, struck], (attacker, defender) => {
      const fresh = start.at(attacker, defender)
      const midway = struck.at(attacker, defender)
      const present = fresh + midway
      if (present < this.negligible || this.ends(attacker, defender, present)) return
      const strikes = hasFirstStrike(attacker, defender)
      const firstMisses = strikes ? this.exchange(first, attacker, defender, present) : 1
      const generalMisses = this.exchange(general, attacker, defender, present)
      const starts = (fresh + midway * generalMisses) / (1 - firstMisses * generalMisses)
      if (strikes) struck.addAll(first.attackers, first.defenders, starts)
      start.addAll(general.attackers, general.defenders, midway + starts * firstMisses)
    })
  }
}

function hasFirstStrike(attacker: Remnant, defender: Remnant): boolean {
  return strikesFirst(attacker, defender) || strikesFirst(defender, attacker)
}
