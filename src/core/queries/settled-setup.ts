import { grantsInQuestion } from '../economy/grants'
import { claimedBefore } from '../economy/objectives'
import { applyAll, openingState } from '../model/apply'
import type { Ruleset } from '../model/ruleset'
import type { PlaceSetup, Setup } from '../model/setup'
import type { State } from '../model/state'
import { mobilisationEffects } from './mobilisation'
import { victoryEffects } from './victory'

function mobilised(opening: State, places: PlaceSetup[]): PlaceSetup[] {
  const upgrades = mobilisationEffects([], opening).filter(
    (each) => each.kind === 'building-changed',
  )
  return places.map((place) => {
    const upgrade = upgrades.find((each) => each.place === place.id)
    if (!upgrade) return place
    const changed = (kind: string): string => (kind === upgrade.building ? upgrade.into : kind)
    return {
      ...place,
      buildings: place.buildings.map(changed),
      damage: place.damage?.map((each) => ({ ...each, building: changed(each.building) })),
    }
  })
}

/** The set-up with what follows from it before the first entry: industry at war, rewards paid, and a game won. */
export function settledSetup(rules: Ruleset, setup: Setup): Setup {
  const plain = { ...setup, claimed: undefined, claims: undefined, victory: undefined }
  const opening = openingState(rules, plain)
  const { claims, victory } = applyAll(opening, victoryEffects(opening))
  return {
    ...plain,
    places: mobilised(opening, plain.places),
    claimed: setup.start && [
      ...claimedBefore(opening),
      ...grantsInQuestion(opening).map(({ id }) => id),
    ],
    claims: claims.length > 0 ? [...claims] : undefined,
    victory: victory ?? undefined,
  }
}
