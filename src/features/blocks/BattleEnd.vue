<script setup lang="ts">
import { computed } from 'vue'
import { sidesInOrder } from '@/core/blocks/firing'
import { checkHex, NO_BLOCKS } from '@/core/blocks/hex'
import { LIMITS } from '@/core/model/limits'
import type { BlockRules } from '@/core/model/ruleset'
import type { BattleSide } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import StepperRow from '@/ui/fields/StepperRow.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import type { FiringOrderDraft } from './firing-order-draft'

const props = defineProps<{ rules: BlockRules }>()
const draft = defineModel<FiringOrderDraft>({ required: true })

const sides = computed(() =>
  sidesInOrder(props.rules.firing).map((side) => {
    const check = checkHex(
      props.rules,
      draft.value.hex,
      { ...NO_BLOCKS, ...draft.value.left[side] },
      'battle-over',
    )
    const { armyLimit, navyLimit, armyExcess, navyExcess } = check
    const groups = [
      {
        group: 'army',
        title: armyLimit === null ? t('hex.counts.armyAtSea') : t('hex.army', { limit: armyLimit }),
        excess: armyExcess,
      },
      { group: 'navy', title: t('hex.ships', { limit: navyLimit }), excess: navyExcess },
    ] as const
    return {
      side,
      groups: groups.filter(({ group, excess }) => group === 'army' || navyLimit > 0 || excess > 0),
    }
  }),
)

function count(side: BattleSide, group: 'army' | 'navy', blocks: number): void {
  const { left } = draft.value
  draft.value = { ...draft.value, left: { ...left, [side]: { ...left[side], [group]: blocks } } }
}
</script>

<template>
  <section
    v-for="{ side, groups } in sides"
    :key="side"
    class="stack"
    role="group"
    :aria-label="t(`aide.${side}`)"
  >
    <h2 class="heading">{{ t('aide.leftOf', { side: t(`aide.${side}`) }) }}</h2>
    <div class="card rows">
      <StepperRow
        v-for="{ group, title, excess } in groups"
        :key="group"
        :model-value="draft.left[side][group]"
        :title="title"
        :label="t(`aide.${group}`)"
        :over="excess > 0"
        :max="LIMITS.count"
        @update:model-value="count(side, group, $event)"
      />
    </div>
    <template v-for="{ group, excess } in groups" :key="group">
      <AlertCard v-if="excess > 0" class="verdict" tone="bad" rule="stacking">
        <span class="display">{{ t(`hex.faults.${group}-retreat`, { count: excess }) }}</span>
      </AlertCard>
    </template>
  </section>
</template>

<style scoped>
.verdict {
  position: sticky;
  bottom: 0;
}
</style>
