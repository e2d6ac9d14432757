import type { ArmyList } from '../model/army'
import { openingState } from '../model/opening-state'
import type { Setup, Standard } from '../model/setup'
import type { Id } from '../model/values'
import { fielded } from '../unit-points/special-cases'
import { withPointLimit } from '../unit-points/verdict'
import { limitSuggestedIn } from './armies'

/** A battle's set-up in which a player starts with that list, or with none. A limit that is not agreed follows the lists. */
export function withStartingArmy(
  { rules, setup }: Standard,
  player: Id,
  list: ArmyList | undefined,
): Standard {
  const id = `start-${player}`
  const own: Setup['armies'] = list && [
    {
      id,
      player,
      name: list.name,
      limit: list.limit,
      source: 'list',
      units: list.units.map((unit, at) => fielded(unit, `${id}-${at}`)),
    },
  ]
  const armies = [...(setup.armies ?? []).filter((army) => army.player !== player), ...(own ?? [])]
  const armed = { ...setup, armies: armies.length > 0 ? armies : undefined }
  const limit = !setup.limitAgreed && limitSuggestedIn(openingState(rules, armed))
  return { rules: limit ? withPointLimit(rules, limit) : rules, setup: armed }
}
