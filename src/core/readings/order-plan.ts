import { objection, type Objection } from '../model/decision'
import { findById, groupBy } from '../model/lists'
import type { BuildingRules, Ruleset } from '../model/ruleset'
import { buildingIn, type Place, type Player, type Produced, type State } from '../model/state'
import type { Id } from '../model/values'
import type { BuildingKind } from '../model/vocabulary'
import { facilityFor, slotsOf } from '../places/buildings'
import { heldSinceTurnBegan, holdingObjections } from '../places/ownership'
import { itemCost, itemSize, unitType, type OrderItem } from '../production/order'
import { buildAt, shortfalls, slotsFor, type Lot, type Site } from '../production/site'
import { spread } from '../production/spread'

export interface OrderPlan {
  /** One for each item of the order, in its order. */
  produced: Produced[]
  /** Each place that builds: its room when the turn began, and with this order built. */
  sites: { whole: Site; left: Site }[]
  objections: Objection[]
}

/** Where an order is built, given what the player has already bought this turn. */
export function planOrder(state: State, player: Player, order: readonly OrderItem[]): OrderPlan {
  const { rules } = state
  const wanted = order.map((item) => ({
    unit: item.unit,
    size: itemSize(rules, item),
    cost: itemCost(rules, item),
    place: item.place ?? null,
  }))
  const { buildings } = rules
  if (!buildings) return { produced: wanted, sites: [], objections: [] }

  const pinned = wanted.filter((item) => item.place !== null)
  const loose = wanted.filter((item) => item.place === null)
  const whole = state.places.map((place) => siteOf(rules, buildings, place, player))
  const held = new Set(state.places.filter((p) => heldSinceTurnBegan(p, player)).map((p) => p.id))
  const isOpen = (site: Site): boolean => held.has(site.place) && hasSlots(site)

  const before = build(rules, whole, player.latestTurn.produced).sites
  const afterPinned = build(rules, before, pinned)
  const places = spread(
    afterPinned.sites.filter(isOpen),
    loose.map((item) => lotOf(rules, item)),
  )
  const placed = loose.map((item, index) => ({ ...item, place: places[index] ?? null }))
  const left = build(rules, afterPinned.sites, placed).sites

  const objections = [
    ...pinned.flatMap((item) => {
      const place = findById(state.places, item.place)
      return place ? holdingObjections(place, player) : []
    }),
    ...afterPinned.objections,
    ...placed
      .filter((item) => item.place === null)
      .map((item) => whyNoRoom(left.filter(isOpen), lotOf(rules, item), item.unit)),
  ]
  return {
    produced: wanted.map((item) => placed[loose.indexOf(item)] ?? item),
    sites: whole
      .map((site, index) => ({ whole: site, left: left[index] ?? site }))
      .filter(
        (site) => isOpen(site.whole) || pinned.some((item) => item.place === site.whole.place),
      ),
    objections: groupBy(objections, topicOf).map(([first]) => first),
  }
}

/** One objection is enough for each rule in each place, and for each type without a place. */
function topicOf({ code, place, unit }: Objection): string {
  return `${code} ${place ?? unit}`
}

function hasSlots(site: Site): boolean {
  return site.factorySlots > 0 || Object.values(site.facilitySlots).some((slots) => slots > 0)
}

function siteOf(rules: Ruleset, buildings: BuildingRules, place: Place, player: Player): Site {
  const slots = (kind: BuildingKind): number => {
    const building = buildingIn(place, kind)
    return building && building.builtIn < player.latestTurn.began ? slotsOf(buildings, building) : 0
  }
  return {
    place: place.id,
    coast: place.coast,
    factorySlots: slots('factory'),
    facilitySlots: {
      'training-camp': slots('training-camp'),
      'naval-base': slots('naval-base'),
      'air-base': slots('air-base'),
    },
    budget: rules.production?.spendingCap ?? Infinity,
  }
}

function lotOf(rules: Ruleset, { unit, size, cost }: Produced): Lot {
  const type = unitType(rules, unit)
  const facility = type && rules.buildings && facilityFor(rules.buildings, type)
  return { size, cost, facility, needsCoast: type?.domain === 'sea' }
}

/** Builds each item in the place that it names, whether it fits or not. */
function build(
  rules: Ruleset,
  start: readonly Site[],
  items: readonly Produced[],
): { sites: readonly Site[]; objections: Objection[] } {
  let sites = start
  const objections = items.flatMap((item) => {
    const site = sites.find(({ place }) => place === item.place)
    const lot = lotOf(rules, item)
    sites = buildAt(sites, item.place, lot)
    return site ? siteObjections(site, lot, item.unit) : []
  })
  return { sites, objections }
}

function siteObjections(site: Site, lot: Lot, unit: Id): Objection[] {
  return shortfalls(site, lot).map((code) =>
    objection(code, code === 'spending-cap' ? code : 'slots', { place: site.place, unit }),
  )
}

/** The spending limit is to blame only where it alone stands in the way. */
function whyNoRoom(sites: readonly Site[], lot: Lot, unit: Id): Objection {
  const capped = sites.find((site) => shortfalls(site, lot).join() === 'spending-cap')
  if (capped) return objection('spending-cap', 'spending-cap', { place: capped.place, unit })
  const reachable = sites.filter((site) => !shortfalls(site, lot).includes('no-coast'))
  const available = Math.max(0, ...reachable.map((site) => slotsFor(site, lot)))
  return objection('capacity', 'slots', { unit, needed: lot.size, available })
}
