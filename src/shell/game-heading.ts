import { lastRound } from '@/core/endings/endings'
import type { Player, State } from '@/core/model/state'
import { standingOf } from '@/core/queries/standing'
import { hasTurnLeft, seatsFromNext } from '@/core/queries/whose-go'
import { t } from '@/text/i18n'
import { namesIn, possessive, shortened } from '@/text/sentences/names'
import { standingText } from '@/text/sentences/standing'

const LONGEST_NAME = 24

/** A very long name gives up its last words, as it would at the table. */
function calledBy(name: string): string {
  if (name.length <= LONGEST_NAME) return name
  const gap = name.slice(0, LONGEST_NAME + 1).search(/[ -][^ -]*$/)
  return gap > 0 ? name.slice(0, gap) : shortened(name, LONGEST_NAME)
}

/** A game's header says whose turn it is, or what is happening instead, and how far the game has come. */
export function headingOf(
  state: State,
  gameName: string,
  seat?: Player,
): { title: string; stage?: string } {
  const standing = standingOf(state)
  const { progress } = standing
  if (progress.kind === 'battle') return { title: gameName, stage: standingText(standing) }
  if (progress.kind === 'finished') return { title: gameName, stage: t('game.over') }
  if (progress.kind === 'scoring') return { title: standingText(standing) }

  const { counted, round, toPlay } = progress
  const last = lastRound(state.rules)
  const stage = t(last ? `game.${counted}OfLast` : `standing.${counted}`, { round, last })
  if (!toPlay) return { title: t('game.initiative'), stage }
  if (seat) {
    const count = seatsFromNext(state).findIndex(({ id }) => id === seat.id)
    const player = calledBy(namesIn(state).power(seat.id))
    if (!hasTurnLeft(state, seat.id)) return { title: t('seat.noTurnLeft', { player }), stage }
    return { title: t(count > 1 ? 'seat.inTurns' : 'seat.next', { player, count }), stage }
  }
  const player = calledBy(namesIn(state).power(toPlay))
  return { title: t('game.turnOf', { whose: possessive(player) }), stage }
}
