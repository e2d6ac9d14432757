import type { Standing } from '@/core/model/standing'
import { numberText, t } from '../i18n'
import { namesIn, shortened } from './names'

/** Where a game stands, in a few words. */
export function standingText(standing: Standing): string {
  const { progress } = standing
  const names = namesIn(standing)
  switch (progress.kind) {
    case 'playing':
      return t(progress.toPlay ? 'standing.playing' : 'standing.initiative', {
        when: t(`standing.${progress.counted}`, progress),
        player: shortened(names.player(progress.toPlay), 18),
      })
    case 'scoring':
      return t('standing.scoring')
    case 'battle':
      return t('standing.battle', { limit: numberText(progress.pointLimit) })
    case 'finished': {
      const [first = 0, second = 0] = progress.totals.map(numberText)
      if (!progress.winner)
        return t(progress.totals.length > 0 ? 'standing.drawn' : 'standing.undecided', {
          first,
          second,
        })
      if (progress.conceded) return t('standing.conceded', names.side(progress.winner))
      const key = progress.outright ? 'standing.wonOutright' : 'standing.won'
      return t(key, { ...names.side(progress.winner), first, second })
    }
  }
}
