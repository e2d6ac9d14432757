import { DIE_FACES } from '../model/values'

/** The chance of each whole number, from 0 up. */
export type Spread = readonly number[]

/** So many dice that each hit on `hitsOn` or less. */
export interface Volley {
  dice: number
  hitsOn: number
}

export function hitSpread(volleys: readonly Volley[]): Spread {
  const spread = [1]
  for (const { dice, hitsOn } of volleys) {
    const hit = Math.min(hitsOn, DIE_FACES) / DIE_FACES
    for (let die = 0; hit > 0 && die < dice; die++) {
      let carried = 0
      for (let hits = 0; hits < spread.length; hits++) {
        const chance = spread[hits] ?? 0
        spread[hits] = chance * (1 - hit) + carried
        carried = chance * hit
      }
      spread.push(carried)
    }
  }
  return spread
}

/** What one die would have to hit on, to hit as often as the best of several does. */
export function hitsOnBestOf(hitsOn: number, dice: number): number {
  return dice === 1 ? hitsOn : DIE_FACES * (1 - (1 - hitsOn / DIE_FACES) ** dice)
}

/** The spread after adding the highest of some dice and a bonus. A total past its end counts as its end. */
export function plusDie(spread: Spread, bonus: number, bestOf = 1): Spread {
  const next = spread.map(() => 0)
  spread.forEach((chance, total) => {
    for (let face = 1; face <= DIE_FACES; face++) {
      const reached = Math.min(total + face + bonus, spread.length - 1)
      next[reached] =
        (next[reached] ?? 0) +
        (chance * (face ** bestOf - (face - 1) ** bestOf)) / DIE_FACES ** bestOf
    }
  })
  return next
}

export function atLeast(spread: Spread, least: number): number {
  return spread.slice(least).reduce((total, chance) => total + chance, 0)
}

export function meanOf(spread: Spread): number {
  return spread.reduce((total, chance, value) => total + chance * value, 0)
}
