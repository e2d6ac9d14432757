import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import type { State } from '@/core/model/state'

export interface RulesInView {
  rules: Ruleset
  setup: Setup
  /** The table as it stands, once the game has begun. */
  state?: State
}

type Source = () => RulesInView

/** Whose numbers the reference shows: those of the game or set-up on screen. */
export const useRulesInView = defineStore('rules-in-view', () => {
  const source = shallowRef<Source | null>(null)
  return { source }
})

export function showRulesOf(source: Source): void {
  const inView = useRulesInView()
  inView.source = source
  onScopeDispose(() => {
    if (inView.source === source) inView.source = null
  })
}
