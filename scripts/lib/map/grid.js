import { edgesOf } from './plane.js'

/** @typedef {import('./plane.js').Point} Point */

/** Grid cells to a degree of longitude. */
export const CELLS = 16
// The world is cut in the Pacific, where no territory is split.
const [WEST, EAST, NORTH, SOUTH] = [-172, 208, 85, -58]

/**
 * Mercator, so that shapes look familiar, but stretching no further past 58°.
 * @type {(latitude: number) => number}
 */
function northing(latitude) {
  const capped = (Math.min(latitude, 58) * Math.PI) / 180
  const beyond = Math.max(latitude - 58, 0) / Math.cos(capped)
  return (Math.asinh(Math.tan(capped)) * 180) / Math.PI + beyond
}

/** @type {(point: Point) => Point} */
export const toGrid = ([longitude, latitude]) => [
  (longitude - WEST) * CELLS,
  (northing(NORTH) - northing(latitude)) * CELLS,
]

const corner = toGrid([EAST, SOUTH])
export const WIDTH = Math.ceil(corner[0])
export const HEIGHT = Math.ceil(corner[1])

/** @type {(rings: Point[][], visit: (x: number, y: number) => void) => void} */
export function forCellsInside(rings, visit) {
  /** @type {number[][]} */
  const crossings = []
  for (const [[ax, ay], [bx, by]] of rings.flatMap(edgesOf))
    for (let y = Math.ceil(Math.min(ay, by)); y < Math.max(ay, by); y++)
      (crossings[y] ??= []).push(ax + ((bx - ax) * (y - ay)) / (by - ay))
  crossings.forEach((xs, y) => {
    xs.sort((a, b) => a - b)
    for (let index = 0; index < xs.length; index += 2) {
      const [from = 0, to = 0] = xs.slice(index)
      for (let x = Math.ceil(from); x < to; x++) visit(x, y)
    }
  })
}

/**
 * The rings of each of `count` owners, walked along cell edges with the land on the right.
 * @type {(grid: Uint8Array, count: number) => Point[][][]}
 */
export function trace(grid, count) {
  /** @type {Point[][][]} */
  const rings = Array.from({ length: count }, () => [])
  // Each is listed for a walk to the east, south, west and north.
  const steps = [1, WIDTH, -1, -WIDTH]
  const toCellOnRight = [0, -1, -WIDTH - 1, -WIDTH]
  /** @type {(corner: number, way: number) => number | undefined} */
  const aheadOnRight = (corner, way) => grid[corner + (toCellOnRight[way] ?? 0)]

  const walked = new Uint8Array(grid.length)
  for (let start = WIDTH; start < grid.length; start++) {
    const owner = grid[start]
    if (!owner || walked[start] || grid[start - WIDTH] === owner) continue
    /** @type {Point[]} */
    const ring = []
    let [at, way] = [start, 0]
    do {
      ring.push([at % WIDTH, Math.floor(at / WIDTH)])
      if (way === 0) walked[at] = 1
      at += steps[way] ?? 0
      if (aheadOnRight(at, way) !== owner) way = (way + 1) % 4
      else if (aheadOnRight(at, (way + 3) % 4) === owner) way = (way + 3) % 4
    } while (at !== start || way !== 0)
    rings[owner - 1]?.push([...ring, ...ring.slice(0, 1)])
  }
  return rings
}
