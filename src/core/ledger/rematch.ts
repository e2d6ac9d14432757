import { setupOf } from '../actions/edit-place'
import { applyAll } from '../model/apply'
import type { Effect } from '../model/effect'
import { findById } from '../model/lists'
import { openingState } from '../model/opening-state'
import type { Ruleset } from '../model/ruleset'
import type { Setup } from '../model/setup'
import { atFullStrength } from '../unit-points/conditions'
import type { Step } from './entry'
import type { Ledger } from './ledger'
import { fromTop } from './stack'

/** What a step says of the map, as opposed to the course of the game. */
function lasting({ board }: Ruleset, { action, effects }: Step): Effect[] {
  // An edit to a printed board can only be about the game that was played on it.
  const edits = !board && ['add-place', 'edit-place'].includes(action.kind)
  return edits ? effects.filter(({ kind }) => kind !== 'owner') : []
}

/** The house rules as they now stand, and the length and targets that the game began with. */
export function rematchRules({ game, state }: Ledger): Ruleset {
  return { ...state.rules, endings: game.rules.endings }
}

/** The players as they were set up, under the names that they now have. */
export function playersAsNamed({ game, state }: Ledger): Setup['players'] {
  return game.setup.players.map((player) => {
    const { name, playedBy, person } = findById(state.players, player.id) ?? player
    return { ...player, name, playedBy, person }
  })
}

/** The same start again, with the armies, and the map as the players have named and added to it. */
export function rematchSetup(ledger: Ledger): Setup {
  const { game, course, state } = ledger
  const edits = [...fromTop(course)].reverse().flatMap(({ step }) => lasting(game.rules, step))
  const { places } = applyAll(openingState(game.rules, game.setup), edits)
  return {
    ...game.setup,
    fixture: undefined,
    ...(game.rules.armies && {
      armies: state.armies.filter(({ source }) => source === 'list').map(atFullStrength),
      limitAgreed: state.limitAgreed,
    }),
    players: playersAsNamed(ledger),
    places: places.map((place) => {
      // A place can start the game occupied, as Manchuria does.
      const first = findById(game.setup.places, place.id)
      const asSetUp = first?.originalOwner === place.originalOwner
      return {
        ...setupOf(place),
        owner: asSetUp ? place.owner : place.originalOwner,
        ...(first?.damage && { damage: first.damage }),
      }
    }),
  }
}
