import { findById } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import type { BattleSide, Colour } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'

/** A player who could take part in a battle. */
export interface Contender {
  id: Id
  side: Id
  name: string
  colour: Colour
}

/** `role` heads a side's column: "Blue attacks". Without a game, a side has no `id`. */
export type Combatants = Record<BattleSide, { id?: Id; name: string; colour: Colour; role: string }>

export function enemiesOf(players: readonly Contender[], attacker?: Id): Contender[] {
  return players.filter(({ side }) => side !== findById(players, attacker)?.side)
}

/** Until the players say otherwise, the first of them attacks the first enemy. */
export function combatantsOf(
  players: readonly Contender[],
  chosen: Partial<Record<BattleSide, Id>>,
): Combatants {
  const attacker = findById(players, chosen.attacker) ?? players[0]
  const enemies = enemiesOf(players, attacker?.id)
  const defender = findById(enemies, chosen.defender) ?? enemies[0]
  const cast = (side: BattleSide, colour: Colour, player?: Contender): Combatants[BattleSide] =>
    player
      ? { ...player, role: t(`aide.roles.${side}`, { name: player.name }) }
      : { name: t(`aide.${side}`), colour, role: t(`aide.${side}`) }
  return {
    attacker: cast('attacker', 'red', attacker),
    defender: cast('defender', 'blue', defender),
  }
}
