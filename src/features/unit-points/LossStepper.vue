<script setup lang="ts">
import { computed } from 'vue'
import type { Condition } from '@/core/model/army'
import { countLost } from '@/core/unit-points/unit'
import StepperRow from '@/ui/fields/StepperRow.vue'
import { useCounting } from './use-loss-counting'

const props = defineProps<{ part?: number; condition: Condition; strength: number }>()
const count = useCounting()
const shown = computed(() => countLost(props.condition, props.strength))

function step(to: number): void {
  const { part, strength } = props
  const by = to - shown.value
  count(part, (now) => ({ lost: Math.min(strength, Math.max(0, countLost(now, strength) + by)) }))
}
</script>

<template>
  <StepperRow
    title=""
    :model-value="shown"
    :max="strength"
    v-bind="$attrs"
    @update:model-value="step"
  />
</template>
