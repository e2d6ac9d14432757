import { computed, type ComputedRef } from 'vue'
import { decide } from '@/core/actions/decide'
import { planCorrection, type Correction } from '@/core/ledger/correction'
import { tapIdOf } from '@/core/ledger/entry'
import { insertionInto } from '@/core/ledger/own-steps'
import { turnNameOf } from '@/core/ledger/tap'
import { buysInSecret } from '@/core/ledger/visibility'
import type { Card } from '@/core/merging/chain'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useOpenLink } from '@/stores/open-link'
import { usePastView } from '@/stores/past-view'
import { t } from '@/text/i18n'
import { objectionText } from '@/text/sentences/objections'

export interface CardAnswers {
  /** What speaks against recording it as the game stands. */
  warning?: string
  offers: { label: string; run: () => unknown }[]
}

/** The ways in which a tap that was set aside can still be made to count. */
export function useCardAnswers(card: () => Card): ComputedRef<CardAnswers> {
  const actions = useGameActions()
  const link = useOpenLink()
  const past = usePastView()
  const { ledger, state } = useGame()

  function previewed(label: string, correction: Correction | undefined): CardAnswers['offers'] {
    const answers = card().tap.stamp.id
    const isPossible = correction && planCorrection(ledger.value, correction, 'unused')
    return isPossible ? [{ label, run: (): void => past.propose(correction, answers) }] : []
  }

  return computed(() => {
    const { intent, stamp, madeIn } = card().tap
    if (intent?.kind === 'correct')
      return { offers: previewed(t('aside.recordNow'), intent.correction) }
    if (intent?.kind === 'undo')
      return {
        offers: previewed(t('aside.recordNow'), { kind: 'strike', step: tapIdOf(intent.target) }),
      }
    if (intent?.kind !== 'act') return { offers: [] }

    const { action } = intent
    const hasEnded = madeIn !== undefined && madeIn !== turnNameOf(state.value)
    // A turn that has ended cannot end again, then or now.
    if (hasEnded && action.kind === 'end-turn') return { offers: [] }
    const { objections } = decide(state.value, action)
    const fresh = objections.find(({ code, waivable }) => !waivable || !intent.waive.includes(code))
    const isSecret =
      action.kind === 'buy' && buysInSecret(state.value) && link.isElsewhere(action.actor)
    const waive = objections.map(({ code }) => code)
    const now = {
      label: t(
        fresh
          ? 'game.recordAnyway'
          : card().aside === 'already'
            ? 'aside.recordAgain'
            : 'aside.recordNow',
      ),
      run: (): boolean => actions.recordTap(action, { waive, answers: stamp.id }),
    }
    return {
      // "No coast" would give another player's ship away.
      warning:
        fresh && fresh.code !== 'no-change' && !isSecret
          ? objectionText(fresh, state.value)
          : undefined,
      offers: [
        ...(hasEnded && card().aside !== 'already'
          ? previewed(t('aside.inItsTurn'), insertionInto(ledger.value, madeIn, action))
          : []),
        ...(objections.every(({ waivable }) => waivable) ? [now] : []),
      ],
    }
  })
}
