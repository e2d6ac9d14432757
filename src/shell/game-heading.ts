import { lastRound } from '@/core/endings/endings'
import type { State } from '@/core/model/state'
import { standingOf } from '@/core/queries/standing'
import { t } from '@/text/i18n'
import { namesIn, shortened } from '@/text/sentences/names'
import { standingText } from '@/text/sentences/standing'

const LONGEST_NAME = 18

/** A game's header says whose turn it is, or what is happening instead, and how far the game has come. */
export function headingOf(state: State, gameName: string): { title: string; stage?: string } {
  const standing = standingOf(state)
  const { progress } = standing
  if (progress.kind === 'battle') return { title: gameName, stage: standingText(standing) }
  if (progress.kind === 'finished') return { title: gameName, stage: t('game.over') }
  if (progress.kind === 'scoring') return { title: standingText(standing) }

  const { counted, round, toPlay } = progress
  const last = lastRound(state.rules)
  const stage = t(last ? `game.${counted}OfLast` : `standing.${counted}`, { round, last })
  if (!toPlay) return { title: t('game.initiative'), stage }
  const player = shortened(namesIn(state).player(toPlay), LONGEST_NAME)
  return {
    title: t(player.endsWith('s') ? 'game.turnOfEndingInS' : 'game.turnOf', { player }),
    stage,
  }
}
