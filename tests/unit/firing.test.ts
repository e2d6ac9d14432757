import { describe, expect, it } from 'vitest'
import { fireSteps, firingOrder, hitsIn, targetsOf } from '@/core/blocks/firing'
import { isSpent, moved, OPENING, placeOf } from '@/core/blocks/marker'
import { BLOCK_TYPES, BLOCKS } from '@/core/rulesets/common/sections'

/** "armor!" is all Elite, and "armor?" partly. */
const side = (types) =>
  types.map((type) => ({
    id: type.replace(/[!?]$/, ''),
    grade: { '!': 'elite', '?': 'some-elite' }[type.at(-1)] ?? 'normal',
  }))
const forces = (attacker, defender) => ({ attacker: side(attacker), defender: side(defender) })
const named = (steps) =>
  steps.map(({ side: who, id, elite }) => `${who[0]}:${id}${elite ? '!' : ''}`)
const order = (attacker, defender) => named(fireSteps(BLOCKS.firing, forces(attacker, defender)))

describe('the order of fire', () => {
  it('has a place for every type but Supply', () => {
    const firing = firingOrder(BLOCKS.firing).flatMap(({ units }) => units)
    expect(BLOCK_TYPES.map(({ id }) => id).filter((id) => !firing.includes(id))).toEqual(['supply'])
    expect(firing).toHaveLength(20)
  })

  it('puts blocks that are marked Elite before all normal ones', () => {
    expect(order(['infantry!', 'armor?'], ['fighter', 'heavy-armor'])).toEqual([
      'd:heavy-armor!',
      'a:armor!',
      'a:infantry!',
      'd:fighter',
      'a:armor',
    ])
  })

  it('never parts the bombers', () => {
    expect(order(['dive-bomber!', 'heavy-bomber'], ['fighter'])).toEqual(['d:fighter', 'a:bombers'])
    expect(order(['dive-bomber!', 'heavy-bomber!'], ['fighter'])).toEqual([
      'a:bombers!',
      'd:fighter',
    ])
  })

  it('hits on the firepower or less', () => {
    expect(hitsIn([1, 2, 3, 6], 2)).toBe(2)
  })
})

describe('flak', () => {
  const targets = (attacker, defender, terrain = 'clear') => {
    const both = forces(attacker, defender)
    const step = fireSteps(BLOCKS.firing, both).find((each) => each.side === 'attacker')
    return Object.fromEntries(
      targetsOf(BLOCKS, BLOCK_TYPES, { forces: both, hex: { terrain } }, step).map(
        ({ domain, flak }) => [domain, flak],
      ),
    )
  }
  const DEFENCE = ['infantry', 'supply', 'cruiser', 'fighter', 'jet-fighter', 'medium-bomber']

  it.each(['dive-bomber', 'fighter'])(
    'meets a %s from each group, but never from Fighters',
    (type) => {
      expect(targets([type], DEFENCE)).toEqual({
        land: ['infantry'],
        sea: ['cruiser'],
        air: ['medium-bomber'],
      })
    },
  )

  it('comes from an army at sea together with the ships', () => {
    expect(targets(['fighter'], ['infantry', 'cruiser'], 'sea')).toEqual({
      sea: ['cruiser', 'infantry'],
    })
  })

  it('answers no attack from the ground', () => {
    expect(targets(['armor'], DEFENCE)).toEqual({ land: [], sea: [], air: [] })
  })
})

describe('the marker', () => {
  const steps = fireSteps(BLOCKS.firing, forces(['armor'], ['infantry']))
  const after = (count) =>
    Array(count)
      .fill(1)
      .reduce((marker) => moved(BLOCKS, steps, marker, 1), OPENING)

  it('counts the combat turns, forwards and back', () => {
    expect([1, 2, 5, 6].map((count) => placeOf(BLOCKS, steps, after(count)))).toEqual([
      { turn: 1, index: 1 },
      { turn: 2, index: 0 },
      { turn: 3, index: 1 },
      { turn: 4, index: 0 },
    ])
    expect([5, 6].map((count) => isSpent(BLOCKS, after(count).turn))).toEqual([false, true])
    expect(placeOf(BLOCKS, steps, moved(BLOCKS, steps, after(2), -1))).toEqual({
      turn: 1,
      index: 1,
    })
  })

  it('keeps its place as types are revealed and eliminated', () => {
    const more = fireSteps(BLOCKS.firing, forces(['armor', 'fighter', 'engineer'], ['infantry']))
    const fewer = more.filter(({ id }) => id !== 'infantry')
    expect(more[placeOf(BLOCKS, more, after(1)).index].id).toBe('infantry')
    expect(fewer[placeOf(BLOCKS, fewer, after(1)).index].id).toBe('engineer')
    expect(placeOf(BLOCKS, steps.slice(0, 1), after(1))).toEqual({ turn: 2, index: 0 })
  })
})
