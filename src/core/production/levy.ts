import { objection, type Objection } from '../model/decision'
import { findById } from '../model/lists'
import type { Levy, Ruleset } from '../model/ruleset'
import { ownerAsTurnBegan, sideOf, type Place, type Player, type State } from '../model/state'
import type { Id } from '../model/values'
import type { OrderItem } from './order'

// A power that raises troops in its homeland and has no industry: China, by its printed rules.

export function levyOf({ rules }: State, player: Player): Levy | undefined {
  return rules.production?.levies?.find((levy) => levy.player === player.id)
}

function mayBuy(state: State, player: Player, unit: Id): boolean {
  const levy = levyOf(state, player)
  if (!levy || levy.units.includes(unit)) return true
  const { units, route } = levy.supplied
  const wasHeld = (id: Id): boolean => {
    const place = findById(state.places, id)
    return !!place && sideOf(state, ownerAsTurnBegan(place, player)) === player.side
  }
  return units.includes(unit) && route.every(wasHeld)
}

/** Any place of its homeland that it owns will do, even one just taken. */
export function canRaiseIn(place: Place, player: Player): boolean {
  return place.owner === player.id && place.originalOwner === player.id
}

export function levyObjections(state: State, player: Player, order: OrderItem[]): Objection[] {
  return [...new Set(order.map(({ unit }) => unit))]
    .filter((unit) => !mayBuy(state, player, unit))
    .map((unit) => objection('barred', 'levy', { unit }))
}

export function isConfined(state: State, player: Player): boolean {
  return !!levyOf(state, player)?.confinedTo
}

/** For what only a power with industry does. */
export function confinementObjections(state: State, player: Player): Objection[] {
  return isConfined(state, player) ? [objection('barred', 'levy', { player: player.id })] : []
}

export function isOutOfRange(state: State, place: Place, player: Player): boolean {
  const range = levyOf(state, player)?.confinedTo
  return !!range && place.originalOwner !== player.id && !range.includes(place.id)
}

/** The rules with only the units that the player could ever buy. */
export function withUnitsOffered(rules: Ruleset, player: Id): Ruleset {
  const { production } = rules
  const levy = production?.levies?.find((each) => each.player === player && each.confinedTo)
  if (!production || !levy) return rules
  const units = production.units.filter(({ id }) =>
    [...levy.units, ...levy.supplied.units].includes(id),
  )
  return { ...rules, production: { ...production, units } }
}
