// Draws the map from Natural Earth's countries and the seeds in lib/map/plan.json.
//
// The land is shared out on a grid, not by clipping polygons. A cell has one owner, so there can
// be no gaps or overlaps.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { agreement } from './lib/map/agreement.js'
import { toGrid, trace } from './lib/map/grid.js'
import { shareOutLand } from './lib/map/land.js'
import { enlargement } from './lib/map/lenses.js'
import { finishOutlines, labelOf, outlineOf } from './lib/map/outlines.js'
import { PLAN, TERRITORIES } from './lib/map/plan.js'
import { area, boxOf, circleMeets } from './lib/map/plane.js'
import { fail, ROOT } from './lib/run.js'

/** @typedef {import('./lib/map/plane.js').Point} Point */

const BOARD = 'src/core/rulesets/board-1940/board.json'
const OUTPUT = 'src/widgets/map/world-1940.json'

// In map units: a disc's radius, the sea around the world, and the area of the smallest island.
const DISC = 42
const MARGIN = 3 * DISC
const ISLET = 260

const grid = shareOutLand()
const enlarge = enlargement(grid)
const outlines = finishOutlines(trace(grid, TERRITORIES.length), enlarge)
const discs = TERRITORIES.flatMap(({ disc }) => (disc ? [enlarge(toGrid(disc))] : []))
const bounds = boxOf([...outlines.flat(2), ...discs])

/** @type {(point: Point) => Point} */
const onPage = ([x, y]) => [Math.round(x - bounds.x + MARGIN), Math.round(y - bounds.y + MARGIN)]
/** @type {(degrees: Point) => Point} */
const project = (degrees) => onPage(enlarge(toGrid(degrees)))

const lands = TERRITORIES.map((territory, index) => {
  const disc = territory.disc && project(territory.disc)
  // An island gives way to its own disc, which would only half hide it.
  const rings = (outlines[index] ?? [])
    .map((ring) => ring.map(onPage))
    .filter((ring) => Math.abs(area(ring)) > ISLET && !(disc && circleMeets(disc, DISC, ring)))
  return { id: territory.id, rings, disc }
})

const { places } = JSON.parse(readFileSync(join(ROOT, BOARD), 'utf8'))
const { wanted, missing, extra } = agreement(lands, DISC, places)
if (missing.length > 0 || extra.length > 0) {
  const faults = [
    ...missing.map((border) => `missing: ${border}`),
    ...extra.map((border) => `not on the board: ${border}`),
  ]
  fail(`The map's borders differ from the board's, so it was not written.\n${faults.join('\n')}`)
}

const shapes = lands.map(({ id, rings, disc }) => ({
  id,
  label: disc ? { x: disc[0], y: disc[1], radius: DISC } : labelOf(rings),
  isDisc: disc !== undefined,
  outline: outlineOf(rings),
}))
const regions = Object.entries(PLAN.regions).map(([id, corners]) => [
  id,
  boxOf(corners.map(project)),
])

// One shape to a line, so that a change shows which of them it moved.
writeFileSync(
  join(ROOT, OUTPUT),
  `{
  "width": ${Math.round(bounds.width) + 2 * MARGIN},
  "height": ${Math.round(bounds.height) + 2 * MARGIN},
  "regions": ${JSON.stringify(Object.fromEntries(regions))},
  "shapes": [
    ${shapes.map((shape) => JSON.stringify(shape)).join(',\n    ')}
  ]
}
`,
)
console.log(`Wrote ${OUTPUT}: ${shapes.length} shapes, with all ${wanted} of the board's borders.`)
