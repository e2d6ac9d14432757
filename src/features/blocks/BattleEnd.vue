<script setup lang="ts">
import { computed } from 'vue'
import { sidesInOrder } from '@/core/blocks/firing'
import { checkHex, possibleHex } from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import type { Combatants } from './combatants'
import type { FiringOrderDraft } from './firing-order-draft'
import { faultsOf, stackOf } from './stack-counts'
import StackRows from './StackRows.vue'

const props = defineProps<{ rules: BlockRules; sides: Combatants }>()
const draft = defineModel<FiringOrderDraft>({ required: true })

const hex = computed(() => possibleHex(draft.value.hex))
const stacks = computed(() =>
  sidesInOrder(props.rules.firing).map((side) => {
    const stack = stackOf(props.rules, hex.value, draft.value.left[side])
    return { side, check: checkHex(props.rules, hex.value, stack, 'battle-over') }
  }),
)
</script>

<template>
  <div
    v-for="{ side, check } in stacks"
    :key="side"
    class="stack"
    role="group"
    :aria-label="sides[side].name"
  >
    <div class="card rows">
      <h2 class="caption" :data-colour="sides[side].colour">
        {{ t('aide.leftOf', { side: sides[side].name }) }}
      </h2>
      <StackRows
        :model-value="draft.left[side]"
        :rules="rules"
        :hex="hex"
        :check="check"
        :colour="sides[side].colour"
        @update:model-value="draft = { ...draft, left: { ...draft.left, [side]: $event } }"
      />
    </div>
    <AlertCard
      v-for="{ text, rule } in faultsOf(check, 'battle-over')"
      :key="text"
      tone="bad"
      :rule="rule"
    >
      <span class="row-title">{{ text }}</span>
    </AlertCard>
  </div>
</template>

<style scoped>
.stack {
  gap: 6px;
}

h2 {
  padding-block: 9px 7px;
  color: var(--tint);
}
</style>
