import type { Id } from '@/core/model/values'
import { distance, isInBox, SHAPES, type Point, type Shape } from './shapes'

// In pixels on the screen.
/** A territory with less room than this around its label is small. */
const SMALL = 13
/** A small territory takes taps this far from its label, even on a larger neighbour. */
const HALO = 17
const REACH_OVER_SEA = 22
const REACH_OVER_LAND = 7

function edgesOf({ rings }: Shape): [Point, Point][] {
  return rings.flatMap((ring) =>
    ring.map((to, index): [Point, Point] => [ring.at(index - 1) ?? to, to]),
  )
}

function contains(shape: Shape, point: Point): boolean {
  if (!isInBox(point, shape.box)) return false
  if (shape.isDisc && distance(point, shape.label) <= shape.label.radius) return true
  const { x, y } = point
  const crossed = edgesOf(shape).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y),
  )
  return crossed.length % 2 === 1
}

function distanceToEdge(point: Point, [a, b]: [Point, Point]): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx ** 2 + dy ** 2 || 1)
  const share = Math.max(0, Math.min(1, along))
  return distance(point, { x: a.x + share * dx, y: a.y + share * dy })
}

function distanceToShape(point: Point, shape: Shape): number {
  return Math.min(
    distance(point, shape.label) - shape.label.radius,
    ...edgesOf(shape).map((edge) => distanceToEdge(point, edge)),
  )
}

function nearest(
  shapes: readonly Shape[],
  within: number,
  distanceTo: (shape: Shape) => number,
): Shape | undefined {
  return shapes
    .map((shape) => ({ shape, far: distanceTo(shape) }))
    .filter(({ far }) => far < within)
    .sort((a, b) => a.far - b.far)[0]?.shape
}

/**
 * The territory that a tap was meant for. A near miss goes to a target, and otherwise it is the
 * one under the finger. `scale` is pixels to a map unit.
 */
export function territoryAt(
  point: Point,
  scale: number,
  isTarget: (id: Id) => boolean = () => true,
): Id | undefined {
  const under = SHAPES.findLast((shape) => contains(shape, point))
  const targets = SHAPES.filter(({ id }) => isTarget(id))
  const toLabel = ({ label }: Shape): number => distance(point, label) * scale
  const toShape = (shape: Shape): number => distanceToShape(point, shape) * scale
  if (!under) return nearest(targets, REACH_OVER_SEA, toShape)?.id

  const isSmall = ({ label }: Shape): boolean => label.radius * scale < SMALL
  const isHit = isTarget(under.id)
  if (isHit && (under.isDisc || isSmall(under))) return under.id
  // Nothing takes a tap that is nearer to the label of the territory under it.
  const small = nearest(targets.filter(isSmall), Math.min(HALO, toLabel(under)), toLabel)
  if (small || isHit) return (small ?? under).id
  return (nearest(targets, Math.min(REACH_OVER_LAND, toLabel(under)), toShape) ?? under).id
}
