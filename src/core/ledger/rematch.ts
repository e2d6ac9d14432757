import { setupOf } from '../actions/edit-place'
import { findById } from '../model/lists'
import type { Setup } from '../model/setup'
import type { Ledger } from './ledger'
import { fromTop } from './stack'

/** The same start again, on the map as the players have since named and added to it. */
export function rematchSetup({ game, state, done }: Ledger): Setup {
  const added = [...fromTop(done)].flatMap(({ entry }) =>
    entry.step.effects.flatMap((effect) => (effect.kind === 'place-added' ? [effect.place] : [])),
  )
  const asFirstListed = [...game.setup.places, ...added]
  return {
    players: game.setup.players.map((player) => ({
      ...player,
      name: findById(state.players, player.id)?.name ?? player.name,
    })),
    places: state.places.map((place) => ({
      ...setupOf(place),
      owner: place.originalOwner,
      buildings: findById(asFirstListed, place.id)?.buildings ?? [],
    })),
  }
}
