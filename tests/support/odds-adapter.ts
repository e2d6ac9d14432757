import { battleOdds } from '@/core/odds/battle-odds'
import { raidOdds } from '@/core/queries/raid-odds'
import { GLOBAL_1940 } from '@/core/rulesets/global-1940/standard'

export const UNITS = GLOBAL_1940.production.units

export function solve({ attacker = [], defender = [], ...options }, units = UNITS) {
  const troops = (pairs) => pairs.map(([unit, count]) => ({ unit, count }))
  return battleOdds(units, { ...options, attacker: troops(attacker), defender: troops(defender) })
}

export function battleCase(given) {
  const { attacker, defender, takes } = solve(given).odds
  return {
    attackerSurvives: attacker.survives,
    defenderSurvives: defender.survives,
    takesTerritory: takes,
  }
}

export function raidCase({ target, damage = 0, tactical = 0, strategic = 0 }) {
  const kind = target === 'factory' ? 'factory' : 'air-base'
  return raidOdds(GLOBAL_1940.buildings, { kind, damage }, { tactical, strategic })
}
