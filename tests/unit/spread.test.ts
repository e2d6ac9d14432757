import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { spread } from '@/core/production/spread'

const FACILITIES = ['training-camp', 'naval-base', 'air-base']
const total = (numbers) => numbers.reduce((a, b) => a + b, 0)

function siteOf(place, factorySlots, budget, slots = [0, 0, 0], coast = false) {
  const facilitySlots = Object.fromEntries(FACILITIES.map((kind, index) => [kind, slots[index]]))
  return { place, coast, factorySlots, facilitySlots, budget }
}

const lotOf = (size, price, facility) => ({
  size,
  cost: size * price,
  facility,
  needsCoast: facility === 'naval-base',
})

/** The rules of placement, written apart from the product's. */
function isLegal(sites, lots, places) {
  return (
    places.every((place) => place !== null) &&
    sites.every((site) => {
      const here = lots.filter((_, index) => places[index] === site.place)
      const inFactory = [...FACILITIES, undefined].map((kind) => {
        const wanted = total(here.filter((lot) => lot.facility === kind).map((lot) => lot.size))
        return Math.max(0, wanted - (site.facilitySlots[kind] ?? 0))
      })
      return (
        total(inFactory) <= site.factorySlots &&
        total(here.map((lot) => lot.cost)) <= site.budget &&
        (site.coast || here.every((lot) => !lot.needsCoast))
      )
    })
  )
}

function anyLegal(sites, lots, places = []) {
  if (places.length === lots.length) return isLegal(sites, lots, places)
  return sites.some((site) => anyLegal(sites, lots, [...places, site.place]))
}

describe('spreading an order', () => {
  it('finds a legal placement exactly when brute force does', () => {
    const slots = fc.constantFrom(0, 3)
    const site = fc.tuple(
      fc.nat(10),
      fc.integer({ min: 5, max: 24 }),
      fc.tuple(slots, slots, slots),
      fc.boolean(),
    )
    const lot = fc.tuple(
      fc.constantFrom(1, 4),
      fc.integer({ min: 1, max: 3 }),
      fc.constantFrom(...FACILITIES, undefined),
    )
    const outcomes = { true: 0, false: 0 }
    fc.assert(
      fc.property(
        fc.array(site, { minLength: 2, maxLength: 3 }),
        fc.array(lot, { minLength: 3, maxLength: 6 }),
        (rooms, wants) => {
          const sites = rooms.map((room, index) => siteOf(`s${index}`, ...room))
          const lots = wants.map((want) => lotOf(...want))
          const possible = anyLegal(sites, lots)
          outcomes[possible]++
          expect(isLegal(sites, lots, spread(sites, lots, 'sparing'))).toBe(possible)
        },
      ),
      { seed: 40, numRuns: 800 },
    )
    expect(Math.min(outcomes.true, outcomes.false)).toBeGreaterThan(100)
  })

  it('backs out of a first choice that would strand a later lot', () => {
    const sites = [siteOf('coast', 4, 40, [0, 0, 0], true), siteOf('inland', 4, 40)]
    expect(spread(sites, [lotOf(4, 2), lotOf(1, 1, 'naval-base')], 'as-listed')).toEqual([
      'inland',
      'coast',
    ])
  })

  it('places what it can of a hopeless order', () => {
    const sites = Array.from({ length: 8 }, (_, index) => siteOf(`s${index}`, 10, 40))
    const lots = Array.from({ length: 200 }, (_, index) => lotOf(1, 1 + (index % 3)))
    expect(spread(sites, lots, 'sparing').filter((place) => place !== null)).toHaveLength(80)
  })
})
