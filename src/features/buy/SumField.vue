<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { currencyText } from '@/text/sentences/amounts'
import NumberField from '@/ui/fields/NumberField.vue'

const sum = defineModel<number | null>({ required: true })
const { state } = useGame()

// The player has just asked to type a sum, so the keyboard comes up with no further tap.
const card = useTemplateRef('card')
onMounted(() => card.value?.querySelector('input')?.focus())
</script>

<template>
  <section ref="card" class="card stack">
    <NumberField
      v-model="sum"
      :label="t('buy.sum', { currency: currencyText(state.rules) })"
      :min="1"
      :max="LIMITS.amount"
    />
    <p class="small">{{ t('buy.sumDetail') }}</p>
  </section>
</template>

<style scoped>
.card :deep(input[inputmode]) {
  font-size: 3rem;
  text-align: center;
}
</style>
