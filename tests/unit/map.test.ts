import { describe, expect, it } from 'vitest'
import { frontWeights, raidWeights } from '@/core/queries/targets'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import {
  cameraOn,
  cameraOnAll,
  cameraOnFront,
  regionLike,
  regionsWith,
  seenBy,
  TAPPING_SCALE,
} from '@/widgets/map/framing'
import { layOutLabels } from '@/widgets/map/label-layout'
import { shortName } from '@/widgets/map/label-names'
import { isInBox, REGION_IDS, REGIONS, SHAPES, WORLD } from '@/widgets/map/shapes'
import { territoryAt } from '@/widgets/map/snapping'
import { Table } from '../support/table'

/** The map's room in the capture sheet, on a phone of 360 by 740. */
const PHONE = { width: 340, height: 490 }

const newTable = () => new Table({ rules: GLOBAL_1940, setup: GLOBAL_1940_SETUP })
const shapeOf = (id) => SHAPES.find((shape) => shape.id === id)
const PLACE_IDS = GLOBAL_1940_SETUP.places.map(({ id }) => id)

describe('the shapes', () => {
  it('are the places of the board and the Sahara', () => {
    expect(SHAPES.map(({ id }) => id).sort()).toEqual([...PLACE_IDS, 'sahara'].sort())
  })

  it.each([0.06, TAPPING_SCALE, 1.2])('each take a tap on their label at scale %d', (scale) => {
    const missed = SHAPES.filter(({ id, label }) => territoryAt(label, scale) !== id)
    expect(missed.map(({ id }) => id)).toEqual([])
  })
})

describe('the labels', () => {
  const labelsAt = (scale, { state } = newTable()) =>
    layOutLabels(
      state.places.map((place) => ({ shape: shapeOf(place.id), place, name: place.name })),
      scale,
    )
  const having = (labels, kind) =>
    labels.filter(({ parts }) => parts.some((part) => part.kind === kind)).map(({ id }) => id)
  const without = (ids) => PLACE_IDS.filter((id) => !ids.includes(id))

  it('name every place once the map is enlarged', () => {
    expect(without(having(labelsAt(0.5), 'name'))).toEqual([])
  })

  it('give every income, and nearly every name, where the map opens', () => {
    const labels = labelsAt(TAPPING_SCALE)
    const paying = GLOBAL_1940_SETUP.places.filter(({ value }) => value > 0).map(({ id }) => id)
    expect(having(labels, 'coin').sort()).toEqual(paying.sort())
    expect(
      without(having(labels, 'name')).length,
      `${without(having(labels, 'name'))}`,
    ).toBeLessThan(10)
  })

  it.each([0.1, TAPPING_SCALE, 0.6])('never cover one another at scale %d', (scale) => {
    const parts = labelsAt(scale).flatMap(({ id, parts }) => parts.map((part) => ({ id, ...part })))
    const covered = parts.filter((a) =>
      parts.some(
        (b) =>
          a.id !== b.id &&
          Math.max(a.x, b.x) < Math.min(a.x + a.width, b.x + b.width) &&
          Math.max(a.y, b.y) < Math.min(a.y + a.height, b.y + b.height),
      ),
    )
    expect(covered).toEqual([])
  })

  it('show damage even on the whole world', () => {
    const table = newTable().raid('united-kingdom', 'factory', 6)
    expect(having(labelsAt(0.06, table), 'damage')).toEqual(['united-kingdom'])
  })

  it.each([
    ['Greater Southern Germany', 'Gr. S. Germany'],
    ['Northwest Persia', 'NW Persia'],
    ['Western Ukraine', 'W. Ukraine'],
    ['Caroline Islands', 'Carolines'],
    ['Wake Island', 'Wake Is.'],
    ['West India', 'West India'],
  ])('shorten %s to %s', (name, short) => {
    expect(shortName(name)).toBe(short)
  })
})

describe('snapping', () => {
  const tapBeside = (id, [dx, dy], scale, isTarget) => {
    const { x, y } = shapeOf(id).label
    return territoryAt({ x: x + dx / scale, y: y + dy / scale }, scale, isTarget)
  }

  it('gives a tap in the sea to an island within reach', () => {
    expect(tapBeside('midway', [28, 0], TAPPING_SCALE)).toBe('midway')
    expect(tapBeside('midway', [40, 0], TAPPING_SCALE)).toBeUndefined()
  })

  it('lets a small territory take a near miss from a large neighbour, until it is enlarged', () => {
    const justInBrazil = (scale) => tapBeside('uruguay', [0, -50 * scale], scale)
    expect(justInBrazil(TAPPING_SCALE)).toBe('uruguay')
    expect(justInBrazil(1)).toBe('brazil')
  })

  it('takes a tap on a disc before the land beneath it', () => {
    expect(tapBeside('gibraltar', [0, -11], TAPPING_SCALE)).toBe('gibraltar')
  })

  it('crosses a border to a target, but not from the middle of a territory', () => {
    const [from, to] = [shapeOf('germany').label, shapeOf('poland').label]
    const way = Array.from({ length: 100 }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / 100,
      y: from.y + ((to.y - from.y) * step) / 100,
    }))
    const atBorder = way.findLast((point) => territoryAt(point, TAPPING_SCALE) === 'germany')
    const isPoland = (id) => id === 'poland'
    expect(territoryAt(atBorder, TAPPING_SCALE, isPoland)).toBe('poland')
    expect(territoryAt(from, TAPPING_SCALE, isPoland)).toBe('germany')
  })
})

describe('the opening view', () => {
  const outOfView = (camera, ids) =>
    ids.filter((id) => !isInBox(shapeOf(id).label, seenBy(camera, PHONE)))
  const opening = ({ state }, weigh = frontWeights) => {
    const player = state.players.find(({ id }) => id === state.turn.player)
    return cameraOnFront(weigh(state, player), PHONE)
  }

  it.each([
    ['germany', ['france', 'normandy-bordeaux', 'yugoslavia', 'bulgaria', 'finland']],
    ['ussr', ['finland', 'poland', 'romania', 'belarus']],
    ['japan', ['chahar', 'anhwe', 'hunan', 'yunnan', 'french-indo-china']],
    ['china', ['manchuria', 'kiangsu', 'kwangsi', 'yunnan']],
    ['britain', ['tobruk', 'ethiopia', 'italian-somaliland']],
    ['italy', ['southern-france', 'greece', 'tunisia', 'alexandria']],
    ['france', ['western-germany', 'holland-belgium', 'northern-italy']],
  ])('of %s shows %j, close enough to tap', (power, front) => {
    const camera = opening(newTable().until(power))
    expect(outOfView(camera, front)).toEqual([])
    expect(camera.scale).toBe(TAPPING_SCALE)
  })

  it('follows the front as it moves', () => {
    const taken = ['france', 'normandy-bordeaux', 'southern-france', 'yugoslavia', 'bulgaria']
    const east = ['baltic-states', 'eastern-poland', 'bessarabia', 'belarus', 'western-ukraine']
    const table = newTable().play('capture-several', { places: [...taken, ...east] })
    expect(outOfView(opening(newTable()), ['russia'])).toEqual(['russia'])
    expect(outOfView(opening(table.endTurns(8)), ['russia', 'ukraine', 'novgorod'])).toEqual([])
  })

  it('of a German raid shows London and Paris', () => {
    expect(outOfView(opening(newTable(), raidWeights), ['united-kingdom', 'france'])).toEqual([])
  })

  it('is the world for a power with no front, and for a war with no capture', () => {
    expect(cameraOnFront(new Map(), PHONE)).toEqual(cameraOn(WORLD, PHONE))
    expect(cameraOnAll([], PHONE)).toEqual(cameraOn(WORLD, PHONE))
  })

  it('of a replay holds every capture', () => {
    const fought = ['france', 'yunnan', 'hawaiian-islands']
    expect(outOfView(cameraOnAll(fought, PHONE), fought)).toEqual([])
  })
})

describe('the regions', () => {
  it.each(REGION_IDS)('name the view of %s after it', (id) => {
    expect(regionLike(seenBy(cameraOn(REGIONS[id], PHONE), PHONE))).toBe(id)
  })

  it('are all offered on the whole board, and on part of it only those that it reaches', () => {
    expect([...REGION_IDS].sort()).toEqual(Object.keys(REGIONS).sort())
    expect(regionsWith(new Map(PLACE_IDS.map((id) => [id])))).toEqual(REGION_IDS)
    expect(regionsWith(new Map([['midway']]))).toEqual(['pacific', 'world'])
  })
})
