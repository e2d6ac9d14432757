import { sum } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import {
  boxAround,
  isInBox,
  REGION_IDS,
  REGIONS,
  SHAPES,
  WORLD,
  type Box,
  type Point,
  type RegionId,
  type Size,
} from './shapes'

/** The point of the map that is in the middle of the view, and the pixels to a map unit. */
export interface Camera extends Point {
  scale: number
}

/** At this scale a fingertip fits the territories of Europe, and their names can be read. */
export const TAPPING_SCALE = 0.31
const LARGEST_OPENING_SCALE = 0.45
/** About as much of the map as one power's front takes. */
const FRONT: Size = { width: 1200, height: 1200 }
/** A map that is only looked at shows what lies around the front as well. */
const SURROUNDINGS: Size = { width: 1200, height: 1600 }
const READING_SCALE = 0.26
/** In pixels. The map's own buttons lie along its edges. */
const EDGE = { x: 26, y: 56 }
/** A place with less than this share of the heaviest one's weight may be left out of view. */
const MATTERS = 0.15
/** The share of the territories in view, at either side, that do not count as the shore. */
const OUTLYING = 0.08

export function scaleToFit(box: Size, view: Size): number {
  return Math.min(view.width / box.width, view.height / box.height)
}

export function cameraOn(box: Box, view: Size): Camera {
  const scale = Math.min(scaleToFit(box, view), LARGEST_OPENING_SCALE)
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, scale }
}

export function seenBy({ x, y, scale }: Camera, view: Size): Box {
  const [width, height] = [view.width / scale, view.height / scale]
  return { x: x - width / 2, y: y - height / 2, width, height }
}

/** Shows all of the places, however small that makes them. With none it shows the world. */
export function cameraOnAll(places: readonly Id[], view: Size): Camera {
  const labels = SHAPES.filter(({ id }) => places.includes(id)).map(({ label }) => label)
  return cameraOn(labels.length > 0 ? boxAround(labels, 260) : WORLD, view)
}

/** Slides the view off open sea, or land that is not in the game, at one side. A few outlying territories may go, but none of `kept`. */
function ashore(
  camera: Camera,
  view: Size,
  kept: readonly Point[],
  isInGame: (id: Id) => boolean,
): Camera {
  const seen = seenBy(camera, view)
  const labels = SHAPES.flatMap(({ id, label }) => (isInGame(id) ? label : []))
    .filter((label) => isInBox(label, seen))
    .sort((a, b) => a.x - b.x)
  const outlying = Math.ceil(labels.length * OUTLYING)
  const margin = EDGE.x / camera.scale
  // What is kept needs room for its name and its outline too.
  const whole = kept.flatMap(({ x, y }) => [x - margin, x + margin].map((side) => ({ x: side, y })))
  const land = boxAround([...labels.slice(outlying, -outlying), ...whole], margin)
  const west = Math.max(0, land.x - seen.x)
  const east = Math.max(0, seen.x + seen.width - land.x - land.width)
  return { ...camera, x: camera.x + west - east }
}

/** Of all the views that are close enough to tap in, or to read if `wide`, the one that holds the most weight. */
export function cameraOnFront(
  weights: ReadonlyMap<Id, number>,
  view: Size,
  wide = false,
  isInGame: (id: Id) => boolean = () => true,
): Camera {
  const spots = SHAPES.flatMap(({ id, label }) => {
    const weight = weights.get(id)
    return weight ? [{ ...label, weight }] : []
  })
  if (spots.length === 0) return cameraOn(WORLD, view)

  // A large screen shows a front larger, and not more of the world.
  const [least, extent] = wide ? [READING_SCALE, SURROUNDINGS] : [TAPPING_SCALE, FRONT]
  const scale = Math.max(least, cameraOn({ x: 0, y: 0, ...extent }, view).scale)
  const width = Math.max(view.width - 2 * EDGE.x, view.width / 2) / scale
  const height = Math.max(view.height - 2 * EDGE.y, view.height / 2) / scale
  // A best view can always be slid until a spot lies on its left edge and another on its top.
  const { held } = spots
    .flatMap(({ x }) => {
      const column = spots.filter((spot) => spot.x >= x && spot.x <= x + width)
      return column.map(({ y }) => column.filter((spot) => spot.y >= y && spot.y <= y + height))
    })
    .map((held) => ({ held, weight: sum(held, ({ weight }) => weight) }))
    .reduce((best, each) => (each.weight > best.weight ? each : best))

  // It centres on the weight, as far as that keeps the places that matter in view.
  const total = sum(held, ({ weight }) => weight)
  const heaviest = Math.max(...held.map(({ weight }) => weight))
  const main = held.filter(({ weight }) => weight >= heaviest * MATTERS)
  const box = boxAround(main)
  const middle = (axis: 'x' | 'y', length: number, room: number): number => {
    const mean = sum(held, (spot) => spot[axis] * spot.weight) / total
    const reach = Math.max(length, (room - 2 * EDGE[axis]) / scale) / 2
    return Math.min(box[axis] + reach, Math.max(box[axis] + length - reach, mean))
  }
  const [x, y] = [middle('x', box.width, view.width), middle('y', box.height, view.height)]
  return ashore({ x, y, scale }, view, main, isInGame)
}

function shared(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** The region that is most like what is seen. */
export function regionLike(seen: Box): RegionId {
  const likeness = (id: RegionId): number => {
    const [region, both] = [REGIONS[id], shared(REGIONS[id], seen)]
    return both / (region.width * region.height + seen.width * seen.height - both)
  }
  return REGION_IDS.reduce((best, id) => (likeness(id) > likeness(best) ? id : best), 'world')
}

/** A game may use only part of the world. */
export function regionsWith(places: ReadonlyMap<Id, unknown>): RegionId[] {
  return REGION_IDS.filter((region) =>
    SHAPES.some(({ id, label }) => places.has(id) && isInBox(label, REGIONS[region])),
  )
}
