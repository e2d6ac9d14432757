/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** @type {(position: number[]) => Point} */
export const pointOf = ([x = 0, y = 0]) => [x, y]

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)

/** @type {(line: Point[]) => [from: Point, to: Point][]} */
export const edgesOf = (line) => line.slice(1).map((to, index) => [line[index] ?? to, to])

/**
 * Positive for an outline and negative for a hole.
 * @type {(ring: Point[]) => number}
 */
export const area = (ring) =>
  edgesOf(ring).reduce((sum, [[ax, ay], [bx, by]]) => sum + ax * by - bx * ay, 0) / 2

/** @type {(points: Point[]) => Box} */
export function boxOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)]
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }
}

/** @type {(centre: Point, radius: number, line: Point[]) => boolean} */
export function circleMeets([x, y], radius, line) {
  return edgesOf(line).some(([[ax, ay], [bx, by]]) => {
    const [dx, dy] = [bx - ax, by - ay]
    const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx ** 2 + dy ** 2)))
    return distance([x, y], [ax + along * dx, ay + along * dy]) < radius
  })
}
