<script setup lang="ts">
import { onMounted } from 'vue'
import { useOverlays } from '@/app/overlays'
import type { RuleId } from '@/core/model/vocabulary'
import BottomSheet from './BottomSheet.vue'
import RulesButton from './RulesButton.vue'

/** The sheet that the address names, with the rules one tap away. */
defineProps<{ title: string; rule?: RuleId }>()
const overlays = useOverlays()
onMounted(() => overlays.sheetsShown++)
</script>

<template>
  <BottomSheet
    :title="title"
    :can-go-back="overlays.depth > 1"
    @back="overlays.previousSheet"
    @close="overlays.closeSheet"
  >
    <template #tools><RulesButton :rule="rule" /></template>
    <template v-if="$slots.bar" #bar><slot name="bar" /></template>
    <slot />
    <template v-if="$slots.dock" #dock><slot name="dock" /></template>
  </BottomSheet>
</template>
