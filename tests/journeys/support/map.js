// What a player can do on the map: find a territory by where it lies, tap it, and drag.

import world from '../../../src/widgets/map/world-1940.json'
import { ready } from './player'

export const map = () => cy.get('.world-map [role=img]:has([data-label])').last()
export const land = (id) => map().find(`[data-place=${id}]`)

/** Where the middle of a territory is, in pixels from the map's corner. */
export function spotOf(frame, id) {
  const [outer, drawn] = [frame, frame.querySelector('svg')].map((it) => it.getBoundingClientRect())
  const { x, y } = world.shapes.find((shape) => shape.id === id).label
  const scale = drawn.width / world.width
  return [drawn.left - outer.left + x * scale, drawn.top - outer.top + y * scale]
}

/** One straight after another. It fails if a territory is out of view or under a button. */
export function tapOnMap(...ids) {
  ready()
  for (const id of ids) map().then(([frame]) => map().click(...spotOf(frame, id)))
}

export function isInView(id, wanted = true) {
  map().should(([frame]) => {
    const [x, y] = spotOf(frame, id)
    const isSeen = x > 0 && y > 0 && x < frame.clientWidth && y < frame.clientHeight
    expect(isSeen, `${id} is in view`).to.equal(wanted)
  })
}

export function hasColour(id, colour) {
  land(id).should('have.attr', 'data-land', colour)
}

export function dragMap(dx, dy) {
  cy.window().then((view) => {
    // A tap budget counts this as one tap.
    map().trigger('pointerdown', 180, 200)
    map().trigger('mousedown', 180, 200, { view, button: 0 })
    map().trigger('mousemove', 180 + dx, 200 + dy, { view })
    map().trigger('mouseup', 180 + dx, 200 + dy, { view })
  })
}
