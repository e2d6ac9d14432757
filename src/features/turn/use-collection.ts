import type { ComputedRef } from 'vue'
import { lastConvoyLoss } from '@/core/ledger/turn-so-far'
import type { Player, State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { doubtsOnCollecting } from '@/core/queries/collection'
import { computedData } from '@/stores/computed-data'
import { useDrafts } from '@/stores/drafts'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { doubtText } from '@/text/sentences/objectives'

export function collectDraftKey({ turn }: State, player: Player): string {
  return `collect-${turn.serial}-${player.id}`
}

/** What has to be looked at before the player collects, in words. */
export function useDoubts(player: () => Player): ComputedRef<string[]> {
  const { scope, former, ledger, state, names } = useGame()
  const drafts = useDrafts()

  /** The sheet holds answers that one tap would pass over: a draft, or those of an undone turn. */
  function isHalfFilled(): boolean {
    if (drafts.has(scope, collectDraftKey(state.value, player()))) return true
    const undone = former.value
    if (undone?.kind !== 'end-turn' || undone.actor !== player().id) return false
    return !!(
      undone.convoyLoss ||
      undone.bonds ||
      undone.partners?.length ||
      undone.wars?.length ||
      undone.answers?.length
    )
  }

  return computedData(() => {
    if (isHalfFilled()) return [t('collect.halfFilled')]
    const convoyLoss = (economy: Id): number => lastConvoyLoss(ledger.value, economy)
    return doubtsOnCollecting(state.value, player(), convoyLoss).map((doubt) =>
      doubtText(doubt, names.value),
    )
  })
}
