import { computed, type ComputedRef, type WritableComputedRef } from 'vue'
import { fireSteps, type FireStep } from '@/core/blocks/firing'
import { isSpent, markerAt, moved, placeOf, type Marker } from '@/core/blocks/marker'
import type { BlockRules } from '@/core/model/ruleset'
import { useScreenNotice } from '@/stores/notice'
import { t } from '@/text/i18n'
import { useFiringOrder, type FiringOrderDraft } from './firing-order-draft'

interface BlockBattle {
  draft: WritableComputedRef<FiringOrderDraft>
  steps: ComputedRef<FireStep[]>
  place: ComputedRef<{ turn: number; index: number }>
  /** All its combat turns have been fought. */
  spent: ComputedRef<boolean>
  hasBegun: ComputedRef<boolean>
  view: ComputedRef<FiringOrderDraft['view']>
  change: (part: Partial<FiringOrderDraft>) => void
  jump: (step: FireStep) => void
  next: () => void
  back: () => void
  clear: () => void
}

/** The battle that is kept in `scope`, and the moves through it. */
export function useBattle(
  scope: string,
  rules: () => BlockRules,
  turn: () => number | undefined,
): BlockBattle {
  const { draft, discard } = useFiringOrder(scope, turn)
  const notify = useScreenNotice()

  const steps = computed(() => fireSteps(rules().firing, draft.value.forces))
  const place = computed(() => placeOf(rules(), steps.value, draft.value.marker))
  const spent = computed(() => isSpent(rules(), place.value.turn))
  const hasBegun = computed(() => place.value.turn > 1 || place.value.index > 0)
  const view = computed(() => {
    if (draft.value.view !== 'battle') return draft.value.view
    if (steps.value.length === 0) return 'order'
    return spent.value ? 'end' : 'battle'
  })

  /** Dice that are out were rolled for the battle as it stood. */
  function change(part: Partial<FiringOrderDraft>): void {
    draft.value = { ...draft.value, rolls: {}, ...part }
  }

  function mark(marker: Marker): void {
    change({ marker, view: 'battle' })
  }

  function back(): void {
    if (view.value === 'end' && !spent.value) change({ view: 'battle' })
    else if (hasBegun.value) mark(moved(rules(), steps.value, draft.value.marker, -1))
    else change({ view: 'order' })
  }

  function clear(): void {
    const before = draft.value
    discard()
    notify(t('aide.cleared'), { label: t('common.undo'), run: () => (draft.value = before) })
  }

  return {
    draft,
    steps,
    place,
    spent,
    hasBegun,
    view,
    change,
    back,
    clear,
    jump: (step) => mark(markerAt(place.value.turn, step)),
    next: () => mark(moved(rules(), steps.value, draft.value.marker, 1)),
  }
}
