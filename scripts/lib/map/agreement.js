import { circleMeets, distance, edgesOf } from './plane.js'

/** @typedef {import('./plane.js').Point} Point */

/** The board gives these no neighbours, but they must touch something. */
const IMPASSABLE = /sahara|pripet/

/** @type {(a: string, b: string) => string} */
const border = (a, b) => [a, b].sort().join(' / ')

/**
 * Compares the borders of the finished shapes with the board's.
 * @param {{ id: string, rings: Point[][], disc?: Point }[]} lands
 * @param {number} discRadius
 * @param {{ id: string, geography: { neighbours: string[] } }[]} places
 * @returns {{ wanted: number, missing: string[], extra: string[] }}
 */
export function agreement(lands, discRadius, places) {
  const edges = lands.flatMap(({ id, rings }) =>
    rings.flatMap(edgesOf).map(([from, to]) => ({ id, from, to })),
  )
  const owners = new Map(edges.map(({ id, from, to }) => [`${from} ${to}`, id]))
  const drawn = new Set([
    ...edges.flatMap(({ id, from, to }) => {
      const other = distance(from, to) > 0 && owners.get(`${to} ${from}`)
      return other && other !== id ? [border(id, other)] : []
    }),
    ...lands.flatMap(({ id, disc }) =>
      lands
        .filter(({ rings }) => disc && rings.some((ring) => circleMeets(disc, discRadius, ring)))
        .map((other) => border(id, other.id)),
    ),
  ])
  const wanted = new Set(
    places.flatMap(({ id, geography }) => geography.neighbours.map((other) => border(id, other))),
  )
  return {
    wanted: wanted.size,
    missing: [...wanted].filter((each) => !drawn.has(each)),
    extra: [...drawn].filter((each) => !wanted.has(each) && !IMPASSABLE.test(each)),
  }
}
