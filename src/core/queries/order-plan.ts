import { objection, type Objection } from '../model/decision'
import { groupBy } from '../model/lists'
import type { Ruleset } from '../model/ruleset'
import type { Player, Produced, State } from '../model/state'
import type { Id } from '../model/values'
import { facilityFor } from '../places/buildings'
import { holdingObjections } from '../places/ownership'
import { rulesFor } from '../powers/technologies'
import { levyOf } from '../production/levy'
import {
  alreadyPlaced,
  isPlacedLast,
  itemSize,
  pricesOf,
  tracksPlacement,
  unitType,
  type OrderItem,
} from '../production/order'
import { buildAt, hasSlots, shortfalls, slotsFor, type Lot, type Site } from '../production/site'
import { spread } from '../production/spread'
import { mayBuildIn, sitesOf } from './sites'

export interface OrderPlan {
  /** One for each item of the order, in its order. */
  produced: Produced[]
  /** Each place that builds: its room when the turn began, and with this order built. */
  sites: { whole: Site; left: Site }[]
  objections: Objection[]
}

/** Where an order is built, given what the player has already put on the map this turn. */
export function planOrder(state: State, player: Player, order: readonly OrderItem[]): OrderPlan {
  const rules = rulesFor(state, player.id)
  const prices = pricesOf(state, player, order)
  const produced = order.map((item, index) => ({
    unit: item.unit,
    size: itemSize(rules, item),
    cost: prices[index] ?? 0,
    place: item.place ?? null,
    pinned: item.place !== undefined,
  }))
  if (!rules.buildings || !tracksPlacement(rules)) {
    const unplaced = produced.map((item) => ({ ...item, place: null, pinned: false }))
    return { produced: unplaced, sites: [], objections: [] }
  }

  const pinned = produced.filter((item) => item.pinned)
  const loose = produced.filter((item) => !item.pinned)
  const named = new Set(pinned.map((item) => item.place))
  const foreign = state.places.filter(
    (place) => named.has(place.id) && !mayBuildIn(state, place, player),
  )
  const own = state.places.filter((place) => mayBuildIn(state, place, player))
  const open = sitesOf(state, rules.buildings, player, own).filter(
    (site) => hasSlots(site) || named.has(site.place),
  )
  const whole = [...open, ...sitesOf(state, rules.buildings, player, foreign)]

  let left = whole
  const usable = (): Site[] => left.slice(0, open.length)
  const build = (item: Produced): void =>
    void (left = buildAt(left, item.place, lotOf(rules, item)))
  const objections = foreign.flatMap((place) => holdingObjections(place, player))

  alreadyPlaced(state, player).forEach(build)
  for (const item of pinned) {
    objections.push(
      ...left
        .filter(({ place }) => place === item.place)
        .flatMap((site) => overruns(rules, site, item)),
    )
    build(item)
  }
  const lots = loose.map((item) => lotOf(rules, item))
  const places = spread(
    inUseFirst(usable(), player),
    lots,
    isPlacedLast(rules) ? 'as-listed' : 'sparing',
  )
  loose.forEach((item, index) => build(Object.assign(item, { place: places[index] ?? null })))
  for (const item of loose.filter(({ place }) => place === null)) {
    const { site, reason } = leastBad(usable(), lotOf(rules, item))
    objections.push({ ...reason, unit: item.unit })
    build(Object.assign(item, { place: site?.place ?? null }))
  }

  return {
    produced,
    sites: whole.map((site, index) => ({ whole: site, left: left[index] ?? site })),
    objections: groupBy(levyOf(state, player) ? objections.map(forLevy) : objections, topicOf).map(
      ([first]) => first,
    ),
  }
}

/** A levy has no slots to run out of: a place is in its homeland, or it is not. */
function forLevy(found: Objection): Objection {
  return found.code === 'capacity' && found.place
    ? objection('barred', 'levy', { place: found.place, unit: found.unit })
    : found
}

/** So that an order does not wander off to a place that has become available since. */
function inUseFirst(sites: Site[], { latestTurn }: Player): Site[] {
  const inUse = new Set(latestTurn.produced.flatMap(({ place, pinned }) => (pinned ? [] : place)))
  return sites.sort((a, b) => Number(inUse.has(b.place)) - Number(inUse.has(a.place)))
}

/** The places with a building that makes such things, however full it is. */
export function placesFor(rules: Ruleset, { sites }: OrderPlan, item: Produced): Id[] {
  const lot = lotOf(rules, item)
  return sites.filter(({ whole }) => makes(whole, lot)).map(({ whole }) => whole.place)
}

function makes(site: Site, lot: Lot): boolean {
  return slotsFor(site, lot) > 0 && !shortfalls(site, lot).includes('no-coast')
}

/** One objection is enough for each rule in each place, and for each type without a place. */
function topicOf({ code, place, unit }: Objection): string {
  return `${code} ${place ?? unit}`
}

function lotOf(rules: Ruleset, { unit, size, cost }: Produced): Lot {
  const type = unitType(rules, unit)
  const facility = type && rules.buildings && facilityFor(rules.buildings, type)
  return { size, cost, facility, needsCoast: type?.domain === 'sea' }
}

function overruns(rules: Ruleset, site: Site, item: Produced): Objection[] {
  return shortfalls(site, lotOf(rules, item)).map((code) =>
    objection(code, code === 'spending-cap' ? code : 'slots', {
      place: site.place,
      unit: item.unit,
    }),
  )
}

/**
 * Where a lot with no room is built if it is recorded anyway, and why there is none. The spending
 * limit is to blame only where it alone stands in the way.
 */
function leastBad(sites: readonly Site[], lot: Lot): { site?: Site; reason: Objection } {
  const capped = sites.find((site) => shortfalls(site, lot).join() === 'spending-cap')
  if (capped)
    return {
      site: capped,
      reason: objection('spending-cap', 'spending-cap', { place: capped.place }),
    }
  const [site] = sites
    .filter((each) => makes(each, lot))
    .sort((a, b) => slotsFor(b, lot) - slotsFor(a, lot))
  const available = site ? slotsFor(site, lot) : 0
  return { site, reason: objection('capacity', 'slots', { needed: lot.size, available }) }
}
