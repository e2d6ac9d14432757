import { CELLS, HEIGHT, toGrid, WIDTH } from './grid.js'
import { PLAN } from './plan.js'
import { distance } from './plane.js'

/** @typedef {import('./plane.js').Point} Point */

/** Map units to a degree, where no lens enlarges it. */
const UNITS = 16
const COLUMNS = Math.ceil(WIDTH / CELLS) + 1
const ROWS = Math.ceil(HEIGHT / CELLS) + 1

/** @type {Point[]} */
const KNOTS = Array.from({ length: COLUMNS * ROWS }, (_, knot) => [
  (knot % COLUMNS) * CELLS,
  Math.floor(knot / COLUMNS) * CELLS,
])

/**
 * Beyond the net's edge everything is 0.
 * @type {(values: Float64Array, knot: number) => number}
 */
const at = (values, knot) => (knot < 0 ? 0 : (values[knot] ?? 0))

/**
 * The stiffness of the spring from each knot to the next one east, and to the next one south.
 * @type {(grid: Uint8Array) => [east: Float64Array, south: Float64Array]}
 */
function springsOver(grid) {
  const stiffness = Float64Array.from(KNOTS, ([x, y]) => {
    let land = 0
    for (let v = -2; v <= 2; v++)
      for (let u = -2; u <= 2; u++) if (grid[(y + v * 10) * WIDTH + x + u * 10]) land += 1 / 25
    return 0.1 + land
  })
  return [
    stiffness.map((own, i) => ((i + 1) % COLUMNS ? own + at(stiffness, i + 1) : 0)),
    stiffness.map((own, i) => (i + COLUMNS < KNOTS.length ? own + at(stiffness, i + COLUMNS) : 0)),
  ]
}

/**
 * Where the knots come to rest along one axis.
 * @type {(springs: [Float64Array, Float64Array], axis: 0 | 1) => Float64Array}
 */
function settle([east, south], axis) {
  const lenses = Object.values(PLAN.lenses).map((lens) => ({ ...lens, centre: toGrid(lens.at) }))
  const wanted = Float64Array.from(KNOTS, (knot) =>
    lenses.reduce(
      (length, { centre, radius, scale }) =>
        length * scale[axis] ** Math.exp(-((distance(centre, knot) / CELLS / radius) ** 3)),
      UNITS,
    ),
  )
  const [next, along] = axis === 0 ? [1, east] : [COLUMNS, south]
  const push = along.map((spring, i) => (spring * (at(wanted, i) + at(wanted, i + next))) / 2)
  const places = Float64Array.from(KNOTS, (knot) => (knot[axis] / CELLS) * UNITS)
  for (let pass = 0; pass < 1500; pass++)
    for (let i = 0; i < KNOTS.length; i++) {
      const here = at(places, i)
      const [e, s, w, n] = [at(east, i), at(south, i), at(east, i - 1), at(south, i - COLUMNS)]
      const pull =
        at(push, i - next) -
        at(push, i) +
        e * (at(places, i + 1) - here) +
        s * (at(places, i + COLUMNS) - here) +
        w * (at(places, i - 1) - here) +
        n * (at(places, i - COLUMNS) - here)
      // Overshooting settles the net far sooner.
      places[i] = here + (1.985 * pull) / (e + s + w + n)
    }
  return places
}

/**
 * Enlarges the crowded parts, with a net of springs over the grid. Each spring wants the length
 * that the lenses give it. Those on land are stiff, so the sea takes the strain.
 * @param {Uint8Array} grid
 * @returns {(point: Point) => Point} From grid cells to map units.
 */
export function enlargement(grid) {
  const springs = springsOver(grid)
  const [xs, ys] = [settle(springs, 0), settle(springs, 1)]
  return ([x, y]) => {
    const knot = Math.floor(y / CELLS) * COLUMNS + Math.floor(x / CELLS)
    const [u, v] = [(x / CELLS) % 1, (y / CELLS) % 1]
    /** @type {(places: Float64Array, left: number) => number} */
    const across = (places, left) => at(places, left) * (1 - u) + at(places, left + 1) * u
    /** @type {(places: Float64Array) => number} */
    const between = (places) => across(places, knot) * (1 - v) + across(places, knot + COLUMNS) * v
    return [between(xs), between(ys)]
  }
}
