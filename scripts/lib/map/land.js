import { readFileSync } from 'node:fs'
import { feature } from 'topojson-client'
import { CELLS, forCellsInside, HEIGHT, toGrid, WIDTH } from './grid.js'
import { PLAN, TERRITORIES } from './plan.js'
import { area, boxOf, distance, edgesOf, pointOf } from './plane.js'

/** @typedef {import('./plane.js').Point} Point */
/** @typedef {import('topojson-specification').GeometryCollection<{ name: string }>} Countries */

/** @type {() => { name: string, polygons: Point[][][] }[]} */
function naturalEarth() {
  const file = new URL(import.meta.resolve('world-atlas/countries-50m.json'))
  /** @type {import('topojson-specification').Topology<{ countries: Countries }>} */
  const atlas = JSON.parse(readFileSync(file, 'utf8'))
  return feature(atlas, atlas.objects.countries).features.map(({ properties, geometry }) => {
    const several = geometry.type === 'MultiPolygon' ? geometry.coordinates : []
    const polygons = geometry.type === 'Polygon' ? [geometry.coordinates] : several
    return {
      name: properties.name,
      polygons: polygons.map((rings) => rings.map((ring) => ring.map(pointOf))),
    }
  })
}

/**
 * A few cells of meander, so that borders between seeds do not look ruled.
 * @type {(u: number, v: number) => number}
 */
const meander = (u, v) =>
  4 * Math.sin(u / 17 + 2 * Math.sin(v / 41)) + 1.7 * Math.sin(u / 6.3 + 2 * Math.sin(v / 13))

/**
 * Islets, Arctic wastes and the far Pacific, which has discs.
 * @type {(outline: Point[], squareDegrees: number) => boolean}
 */
function isClutter(outline, squareDegrees) {
  const { x: west, y: south } = boxOf(outline)
  const isRemote = west < -150 || west > 175 || south > 60.5
  return squareDegrees < 0.45 || south > 69.5 || (squareDegrees < 20 && isRemote)
}

/** @type {(grid: Uint8Array, name: string, polygons: Point[][][]) => void} */
function shareOutCountry(grid, name, polygons) {
  const seeds = TERRITORIES.flatMap(({ countries, seeds }, index) =>
    countries.includes(name) ? seeds.map((seed) => ({ at: toGrid(seed), owner: index + 1 })) : [],
  )
  // Australia's borders really are ruled, and of what is drawn only Russia crosses the date line.
  const wander = name === 'Australia' ? 0 : 1
  const turn = name === 'Russia' ? 360 : 0
  for (const polygon of seeds.length > 0 ? polygons : []) {
    const rings = polygon.map((ring) => ring.map(([x, y]) => toGrid([x < 0 ? x + turn : x, y])))
    const size = Math.abs(area(rings[0] ?? [])) / CELLS ** 2
    if (polygons.length > 1 && isClutter(polygon[0] ?? [], size)) continue
    forCellsInside(rings, (x, y) => {
      const [u, v] = [x + wander * meander(y, x), y + wander * meander(x, y)]
      let nearest = Infinity
      for (const { at, owner } of seeds) {
        const far = (at[0] - u) ** 2 + (at[1] - v) ** 2
        if (far < nearest) [nearest, grid[y * WIDTH + x]] = [far, owner]
      }
    })
  }
}

/**
 * Growing the land a little closes fjords and fattens peninsulas.
 * @type {(grid: Uint8Array) => void}
 */
function swellCoasts(grid) {
  const passes = [0, ...TERRITORIES.map(({ swell }) => 2 + swell)]
  const straight = [1, -1, WIDTH, -WIDTH]
  const diagonal = [WIDTH + 1, WIDTH - 1, 1 - WIDTH, -1 - WIDTH]
  for (let pass = 0; pass < Math.max(...passes); pass++) {
    const sides = pass % 2 ? [...straight, ...diagonal] : straight
    grid.slice().forEach((owner, cell) => {
      if ((passes[owner] ?? 0) > pass) for (const side of sides) grid[cell + side] ||= owner
    })
  }
}

/** @type {(grid: Uint8Array) => void} */
function reopenStraits(grid) {
  const halfWidth = 2.6
  const legs = Object.values(PLAN.straits).flatMap((line) => edgesOf(line.map(toGrid)))
  for (const [[ax, ay], [bx, by]] of legs) {
    const length = distance([ax, ay], [bx, by])
    const [dx, dy] = [((by - ay) * halfWidth) / length, ((ax - bx) * halfWidth) / length]
    /** @type {Point[]} */
    const cut = [
      [ax + dx, ay + dy],
      [bx + dx, by + dy],
      [bx - dx, by - dy],
      [ax - dx, ay - dy],
      [ax + dx, ay + dy],
    ]
    forCellsInside([cut], (x, y) => (grid[y * WIDTH + x] = 0))
  }
}

/**
 * The grid: 0 for sea, or else 1 + the territory's index.
 * @type {() => Uint8Array}
 */
export function shareOutLand() {
  const grid = new Uint8Array(WIDTH * HEIGHT)
  for (const { name, polygons } of naturalEarth()) shareOutCountry(grid, name, polygons)
  swellCoasts(grid)
  reopenStraits(grid)
  return grid
}
