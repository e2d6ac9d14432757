import { useSessionStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import * as v from 'valibot'
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { Action } from '@/core/actions/action'
import { CorrectionSchema, type Correction } from '@/core/ledger/correction'
import { courseUpTo, lastPlayed } from '@/core/ledger/course'
import { ledgerAt } from '@/core/ledger/ledger'
import { IdSchema, type Id } from '@/core/model/values'
import { tabPath } from './tab-paths'
import { useOpenGame } from './open-game'
import { useSheets } from './sheets'

/** The table as it stood just before `step`. What is recorded there takes its place, or goes before it. */
const VisitSchema = v.object({
  step: IdSchema,
  to: v.picklist(['edit', 'insert']),
  inForm: v.boolean(),
})
type Visit = v.InferOutput<typeof VisitSchema>

const KeptSchema = v.object({
  copyId: IdSchema,
  visit: v.optional(VisitSchema),
  proposal: v.optional(CorrectionSchema),
  /** The tap that was set aside, if the proposal was made on its card. */
  answers: v.optional(IdSchema),
})
type Kept = v.InferOutput<typeof KeptSchema>

/** Looking back, and the correction that may come of it. A reload must not turn either into a move. */
export const usePastView = defineStore('past', () => {
  const openGame = useOpenGame()
  const sheets = useSheets()
  const router = useRouter()
  const raw = useSessionStorage<Record<string, unknown>>('adjutant.past', {}, { shallow: true })
  const kept = computed(() => {
    const parsed = v.safeParse(KeptSchema, raw.value)
    return parsed.success && parsed.output.copyId === openGame.playthrough?.copyId
      ? parsed.output
      : undefined
  })

  /** Undefined too once an undo in another tab has taken the step away. */
  const view = computed(() => {
    const { visit } = kept.value ?? {}
    const found = visit && openGame.ledger && courseUpTo(openGame.ledger.course, visit.step)
    if (!visit || !found || !openGame.ledger) return undefined
    return {
      ...visit,
      played: lastPlayed(openGame.ledger.opening, found),
      ledger: ledgerAt(openGame.ledger, found.rest),
    }
  })
  const proposal = computed(() => kept.value?.proposal)

  function keep(part: Omit<Kept, 'copyId'>): void {
    raw.value = { copyId: openGame.playthrough?.copyId, ...part }
  }

  function propose(correction: Correction, answers?: Id): void {
    keep({ visit: kept.value?.visit, proposal: correction, answers })
    if (!sheets.isOpen('correction')) sheets.openSheet('correction')
  }

  /** Whether the action was taken as a correction, and so is not to be recorded. */
  function intercept(action: Action): boolean {
    if (view.value) propose({ kind: view.value.to, step: view.value.step, action })
    return view.value !== undefined
  }

  // Leaving an entry's form, by Back too, ends the edit where it began.
  watch(
    () => sheets.query,
    async (to, from) => {
      if (!kept.value?.visit?.inForm || !from.sheet || to.sheet || from.rule) return
      const { copyId } = kept.value
      await sheets.settled()
      keep({})
      if (router.currentRoute.value.path === tabPath(copyId, 'table'))
        void router.replace(tabPath(copyId, 'log'))
    },
  )

  return {
    view,
    /** Also before the game has been read. */
    isWanted: computed(() => Boolean(raw.value.visit ?? raw.value.proposal)),
    proposal,
    answers: computed(() => kept.value?.answers),
    propose,
    intercept,
    visit: (visit: Visit): void => keep({ visit }),
    leave: (): void => keep({}),
  }
})
