<script setup lang="ts">
import { computed } from 'vue'
import { conflictsIn, newConflicts } from '@/core/house-rules/conflicts'
import { changesBetween, withChanges } from '@/core/house-rules/settings'
import { ChangesSchema } from '@/core/model/saved-items'
import { useDraft } from '@/stores/drafts'
import { useEdited, useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import HouseRulesEditor from './HouseRulesEditor.vue'

const DRAFT_KEY = 'house-rules'

const { scope, state } = useGame()
const edited = useEdited('change-rules')
const { draft } = useDraft(scope, DRAFT_KEY, ChangesSchema, () => edited?.changes ?? [])

const rules = computed({
  get: () => withChanges(state.value.rules, state.value, draft.value).rules,
  set: (edited) => (draft.value = changesBetween(state.value.rules, edited, state.value)),
})
/** Worked out again, since an undo may have overtaken the draft. */
const changes = computed(() => changesBetween(state.value.rules, rules.value, state.value))
const conflicts = computed(() =>
  newConflicts(conflictsIn(state.value.rules, state.value), conflictsIn(rules.value, state.value)),
)
</script>

<template>
  <ActionSheet
    :title="t('house.title')"
    :subtitle="t('house.inPlay')"
    rule="house-rules"
    tall
    preview="dock"
    :action="changes.length > 0 ? { kind: 'change-rules', changes } : null"
    :label="
      changes.length > 0 ? t('house.commit', { count: changes.length }) : t('house.unchanged')
    "
    :draft-key="DRAFT_KEY"
  >
    <HouseRulesEditor v-model="rules" :table="state" :conflicts="conflicts" />
  </ActionSheet>
</template>
