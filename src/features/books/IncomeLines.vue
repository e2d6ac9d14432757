<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { signedText } from '@/app/words/amounts'
import { incomeOf } from '@/core/economy/income'
import type { Player } from '@/core/model/state'
import SumLine from '@/ui/SumLine.vue'

const props = defineProps<{ player: Player }>()
const { state, names } = useGame()
const income = computed(() => incomeOf(state.value, props.player))
</script>

<template>
  <ul class="card rows">
    <SumLine
      v-for="place in income.places"
      :key="place.id"
      :title="names.place(place.id)"
      :figure="signedText(place.value)"
    />
    <SumLine
      v-if="income.adjustment"
      :title="t('reasons.by-hand')"
      :figure="signedText(income.adjustment)"
    />
    <SumLine total :title="t('books.eachTurn')" :figure="signedText(income.total)" />
  </ul>
</template>
