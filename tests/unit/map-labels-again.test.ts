import { describe, expect, it } from 'vitest'
import { openingState } from '@/core/model/opening-state'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { layOutAgain } from '@/widgets/map/label-layout'
import { SHAPES } from '@/widgets/map/shapes'

const { places } = openingState(GLOBAL_1940, GLOBAL_1940_SETUP)
const subjectsWith = (...chosen) =>
  SHAPES.flatMap((shape) => {
    const place = places.find(({ id }) => id === shape.id)
    return place ? { shape, place, name: place.name, isChosen: chosen.includes(place.id) } : []
  })
const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

it('shows every tick, however far out the map is zoomed', () => {
  const chosen = ['holland-belgium', 'normandy-bordeaux', 'denmark', 'albania', 'malta']
  const { labels } = layOutAgain(subjectsWith(...chosen), 0.06)
  const ticked = labels.filter(({ parts }) => parts.some(({ kind }) => kind === 'tick'))
  expect(ticked.map(({ id }) => id).sort()).toEqual(chosen.sort())
})

describe.each([0.2, 0.4, 0.8])("the map's labels at a scale of %s, after a tap", (scale) => {
  it.each(['france', 'poland', 'egypt', 'kwangtung'])(
    'tick %s, keep the distant ones and cover none',
    (id) => {
      const first = layOutAgain(subjectsWith(), scale)
      const { labels } = layOutAgain(subjectsWith(id), scale, first)
      expect(labels.find((label) => label.id === id).parts.map(({ kind }) => kind)).toContain(
        'tick',
      )
      expect(labels.filter((label) => first.labels.includes(label)).length).toBeGreaterThan(
        labels.length / 2,
      )
      const parts = labels.flatMap((label) =>
        label.parts.map((part) => ({ ...part, of: label.id })),
      )
      expect(parts.filter((a) => parts.some((b) => a.of !== b.of && overlaps(a, b)))).toEqual([])
    },
  )
})
