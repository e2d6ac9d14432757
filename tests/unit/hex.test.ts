import { describe, expect, it } from 'vitest'
import { ADAPTERS } from '../support/case-adapters'

describe('hexsides', () => {
  it.each([
    [{ terrain: 'clear', armyCrossing: 2 }, 0],
    [{ terrain: 'desert', armyCrossing: 3 }, 1],
    [{ terrain: 'forest', settlement: 'city', armyCrossing: 2 }, 1],
    [{ terrain: 'clear', settlement: 'town', armyCrossing: 2 }, 0],
    [{ terrain: 'mountain', armyCrossing: 2, moment: 'in-battle' }, 1],
    [{ terrain: 'clear', coastal: true, armyCrossing: 2, navyCrossing: 2 }, 1],
    [{ terrain: 'sea', armyCrossing: 1, navyCrossing: 2 }, 1],
    [{ terrain: 'alpine', armyCrossing: 1 }, 1],
  ])('%j is over by %i', (given, excess) => {
    expect(ADAPTERS.hex(given).crossingExcess).toBe(excess)
  })
})
