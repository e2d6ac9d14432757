import { ready } from './player'

/**
 * What each job takes today: exactly so many `taps`, and `keys` where it needs typing. `most` is the
 * design's ceiling. Each job is measured in one journey.
 */
const BUDGETS = {
  'resume the last game': { taps: 1, most: 1 },
  undo: { taps: 1, most: 1 },
  'open the rules': { taps: 1, most: 1 },
  'see the firing order': { taps: 1, most: 1 },
  'start a Block campaign': { taps: 2, most: 3 },
  'start Global 1940': { taps: 2, most: 3 },
  'start printed Global': { taps: 2, most: 3 },
  'start Victory': { taps: 2, most: 3 },
  'start a Unit Points battle': { taps: 2, most: 3 },
  'end a turn': { taps: 1, most: 1 },
  'end a turn of Global 1940': { taps: 1, most: 1 },
  'end a turn that has a question': { taps: 2, most: 2 },
  'play a quiet turn of two': { taps: 2, most: 6 },
  'buy a block and a step': { taps: 5, most: 5 },
  'buy five units': { taps: 7, most: 7 },
  'buy 11 infantry and 1 artillery': { taps: 4, most: 4 },
  'buy the same as last turn': { taps: 3, most: 3 },
  'spend a sum with no list': { taps: 3, keys: 2, most: 3 },
  'capture a city': { taps: 3, most: 3 },
  'capture a territory': { taps: 3, most: 3 },
  'capture four neighbouring territories': { taps: 6, most: 6 },
  'play a round of Global 1940': { taps: 76, most: 80 },
  'take a capital': { taps: 3, most: 3 },
  'buy for both British economies': { taps: 7, most: 7 },
  'end Britain’s turn for both economies': { taps: 1, most: 1 },
  'play a round of printed Global': { taps: 63, most: 80 },
  'record a raid on one building': { taps: 4, most: 4 },
  'record a raid on two buildings': { taps: 5, most: 5 },
  'note an eliminated block': { taps: 2, most: 2 },
  'read a stacking limit': { taps: 2, most: 2 },
  'read a basing limit': { taps: 2, most: 2 },
  'mark a unit half strength': { taps: 1, most: 1 },
  'mark a unit destroyed': { taps: 1, most: 1 },
  'start a battle between two known people': { taps: 4, most: 5 },
}

/** The page counts, so a tap into a field, or one made by any other command, is counted too. */
function startCounting(page) {
  const count = { taps: 0, keys: 0 }
  const listen = (type, listener) => page.addEventListener(type, listener, { capture: true })
  listen('pointerdown', () => count.taps++)
  // A list takes one tap to open and another to choose.
  listen('change', ({ target }) => target.matches('select') && count.taps++)
  listen('keydown', ({ key }) => key.length === 1 && count.keys++)
  return count
}

/** From a screen with no sheet open, `steps` must reach what `result` checks in exactly the job's taps. */
export function budgeted(job, steps, result) {
  const { taps, keys = 0, most } = BUDGETS[job]
  ready()
  cy.get('dialog[open]').should('not.exist')
  let count
  cy.window().then((page) => void (count = startCounting(page)))
  steps()
  result()
  cy.then(() => {
    expect(count, `to ${job}`).to.deep.equal({ taps, keys })
    expect(taps, `taps to ${job}`).to.be.at.most(most)
  })
}
