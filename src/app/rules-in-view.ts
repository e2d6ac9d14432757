import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'

/** The ruleset whose numbers the reference shows: that of the game or set-up on screen. */
export const useRulesInView = defineStore('rules-in-view', () => {
  const source = shallowRef<(() => Ruleset) | null>(null)
  return { source }
})

export function showRulesOf(rules: () => Ruleset): void {
  const inView = useRulesInView()
  inView.source = rules
  onScopeDispose(() => {
    if (inView.source === rules) inView.source = null
  })
}
