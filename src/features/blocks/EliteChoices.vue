<script setup lang="ts">
import { computed } from 'vue'
import { GRADES, sidesInOrder, type Grade } from '@/core/blocks/firing'
import type { BlockRules } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import type { BattleSide } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import type { Combatants } from './combatants'
import type { FiringOrderDraft } from './firing-order-draft'

const props = defineProps<{ rules: BlockRules; sides: Combatants }>()
const forces = defineModel<FiringOrderDraft['forces']>({ required: true })

const blocks = computed(() =>
  sidesInOrder(props.rules.firing).flatMap((side) =>
    forces.value[side].map((block) => ({
      ...block,
      side,
      name: t('aide.sideHas', { side: props.sides[side].name, name: unitText(block.id) }),
    })),
  ),
)

function regrade(side: BattleSide, id: Id, grade: Grade): void {
  const graded = forces.value[side].map((each) => (each.id === id ? { id, grade } : each))
  forces.value = { ...forces.value, [side]: graded }
}
</script>

<template>
  <p class="small">{{ t('aide.eliteAbout') }}</p>
  <ul class="card rows">
    <li v-for="{ side, id, grade, name } in blocks" :key="name + side">
      <p class="row">
        <BlockSymbol :unit="id" :colour="sides[side].colour" :size="32" />
        <span class="row-title grow">{{ name }}</span>
        <span v-if="rules.firing.elite.includes(id)" class="tag">{{ t('aide.elite') }}</span>
      </p>
      <SegmentedChoice
        v-if="!rules.firing.elite.includes(id)"
        class="grades"
        :model-value="grade"
        :label="name"
        :options="GRADES"
        :text="(each) => t(`aide.grades.${each}`)"
        @update:model-value="regrade(side, id, $event)"
      />
    </li>
  </ul>
</template>

<style scoped>
.grades {
  padding-bottom: 10px;
}
</style>
