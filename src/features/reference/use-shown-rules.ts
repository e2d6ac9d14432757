import { computedAsync } from '@vueuse/core'
import { computed, ref, type ComputedRef, type Ref } from 'vue'
import { RULE_IDS, type RulesetId } from '@/core/model/vocabulary'
import { standardOf } from '@/core/rulesets/catalogue'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import { useRulesInView, type RulesInView } from '@/stores/rules-in-view'
import { useSheets } from '@/stores/sheets'
import { hasCard } from './cards/cards'

export interface ShownRules {
  shown: ComputedRef<RulesInView | undefined>
  /** Whether they are those of a game or set-up on screen. If not, the reader picks. */
  isOwn: ComputedRef<boolean>
  picked: Ref<RulesetId | undefined>
}

/** Whose numbers the reference quotes. With no game, at first a ruleset that has the card asked for. */
export function useShownRules(asked: () => string): ShownRules {
  const inView = useRulesInView()
  const sheets = useSheets()
  const picked = ref(RULESET_IDS.find((id) => id === sheets.param('ruleset')))

  const standard = computedAsync(async () => {
    if (inView.source) return undefined
    const card = RULE_IDS.find((id) => id === asked())
    if (picked.value) return standardOf(picked.value)
    for (const id of RULESET_IDS) {
      const loaded = await standardOf(id)
      if (!card || hasCard(loaded, card)) return loaded
    }
    return undefined
  })

  return {
    shown: computed(() => inView.source?.() ?? standard.value),
    isOwn: computed(() => !!inView.source),
    picked,
  }
}
