import type { Standing } from '@/core/model/standing'
import { locale, t } from '../i18n'
import { namesIn } from './names'

/** Where a game stands, in a few words. */
export function standingText(standing: Standing): string {
  const { progress } = standing
  const names = namesIn(standing)
  switch (progress.kind) {
    case 'playing':
      return t(progress.toPlay ? 'standing.playing' : 'standing.initiative', {
        when: t(`standing.${progress.counted}`, progress),
        player: names.player(progress.toPlay),
      })
    case 'scoring':
      return t('standing.scoring')
    case 'battle':
      return t('standing.battle', { limit: progress.pointLimit.toLocaleString(locale()) })
    case 'finished': {
      const [first = 0, second = 0] = progress.totals.map((total) => total.toLocaleString(locale()))
      if (!progress.winner)
        return t(progress.totals.length > 0 ? 'standing.drawn' : 'standing.undecided', {
          first,
          second,
        })
      const key = progress.outright ? 'standing.wonOutright' : 'standing.won'
      return t(key, { ...names.side(progress.winner), first, second })
    }
  }
}

export function dateText(at: number): string {
  return new Date(at).toLocaleDateString(locale(), { day: 'numeric', month: 'short' })
}
