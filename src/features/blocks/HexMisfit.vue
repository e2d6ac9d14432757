<script setup lang="ts">
import { computed } from 'vue'
import { isImpassable, possibleHex, type Hex } from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import { hasWater } from './stack-counts'

/** Says so if the battle could not be fought in the hex that is chosen. */
const props = defineProps<{ rules: BlockRules; hex: Hex; hasShips: boolean }>()

const misfit = computed(() => {
  const hex = possibleHex(props.hex)
  if (isImpassable(props.rules, hex.terrain)) return t('hex.impassable')
  return props.hasShips && !hasWater(props.rules, hex) ? t('aide.inland') : undefined
})
</script>

<template>
  <AlertCard v-if="misfit" tone="plain" rule="stacking">{{ misfit }}</AlertCard>
</template>
