import { describe, expect, it } from 'vitest'
import { merged, remainder, settled } from '@/features/unit-points/review-edits'
import { brief } from '../support/parsed-armies'

const LEVY = { name: 'Levy', cost: 175, models: 11 }
const MULE = { name: 'Mule', cost: 35, models: 1, hullPoints: 3 }
const DUKE = { name: 'Duke', cost: 90, models: 1, wounds: 3 }

describe('a review', () => {
  it("takes a part's cost and models out of the unit that it is split from", () => {
    expect(brief(remainder(LEVY, MULE))).toBe('Levy 140 ×11')
    expect(brief(remainder(LEVY, DUKE))).toBe('Levy 85 ×10')
    expect(brief(remainder(DUKE, MULE))).toBe('Duke 55 ×1 W3')
    expect(brief(remainder(LEVY, { name: 'Hero', cost: 0.1 }))).toBe('Levy 174.9 ×11')
  })

  it('merges squads by their models, wargear by its cost alone, and vehicles into a squadron', () => {
    expect(brief(merged(LEVY, DUKE))).toBe('Levy 265 ×12')
    expect(brief(merged(DUKE, { name: 'Sword', cost: 25 }))).toBe('Duke 115 ×1 W3')
    expect(brief(merged(LEVY, { name: 'Rifle Squad', cost: 25 }))).toBe('Levy 200')
    expect(merged(merged(MULE, MULE), MULE).vehicles.map(brief)).toEqual(
      Array(3).fill('Mule 35 ×1 HP3'),
    )
  })

  it("keeps a squadron's cost the sum of its vehicles'", () => {
    const edited = { ...merged(MULE, MULE), vehicles: [MULE, { ...MULE, cost: 50 }] }
    expect(settled(edited).cost).toBe(85)
  })
})
