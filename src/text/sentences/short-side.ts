import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { t } from '../i18n'
import { namesIn, shortened } from './names'

/** A side in a sentence that must stay short. A team with long names goes by its first player. */
export function shortSide(state: State, id: Id): { side: string; count: number } {
  const names = namesIn(state)
  const { side, count } = names.side(id)
  const [first, second] = state.players.filter((player) => player.side === id)
  if (shortened(side) === side || !first || !second) return { side: shortened(side), count }
  return { side: t('verdict.team', { player: shortened(names.player(first.id)) }), count: 1 }
}
