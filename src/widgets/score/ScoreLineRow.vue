<script setup lang="ts">
import { Flag, Minus, Star } from '@lucide/vue'
import { findById } from '@/core/model/lists'
import type { ScoreLine } from '@/core/model/result'
import { useGame } from '@/stores/game-in-view'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import LossIcon from './LossIcon.vue'
import RemoveBonusButton from './RemoveBonusButton.vue'

defineProps<{ line: ScoreLine; title: string; detail?: string; figure: string }>()
const { state } = useGame()

const ICONS = { unit: Minus, bonus: Star, city: Flag, held: Flag, added: Flag }
</script>

<template>
  <li class="row line" :class="{ nothing: line.points === 0 }">
    <BlockSymbol
      v-if="line.kind === 'blocks'"
      :unit="line.unit"
      :colour="findById(state.players, line.owner)?.colour"
      :size="30"
    />
    <LossIcon
      v-else-if="line.kind === 'unit' && line.loss"
      class="icon"
      :loss="line.loss"
      :size="20"
    />
    <component :is="ICONS[line.kind]" v-else class="icon" :size="20" />
    <span class="grow">
      <span class="row-title">{{ title }}</span>
      <span v-if="detail" class="small">{{ detail }}</span>
    </span>
    <RemoveBonusButton
      v-if="line.kind === 'bonus' && !state.result"
      :bonus="line.id"
      :title="title"
    />
    <span class="figure">{{ figure }}</span>
  </li>
</template>

<style scoped>
.line {
  gap: 8px;
  min-height: var(--target);
  padding-block: 5px;
}

.icon {
  margin-inline: 5px;
  color: var(--muted);
}

.row-title {
  font-size: min(1.125rem, 8vw);
}

.figure {
  color: var(--tint);
  font-size: min(1.375rem, 9vw);
}

.nothing,
.nothing .figure {
  color: var(--muted);
}

@media print {
  .row-title,
  .figure {
    font-size: 1rem;
  }
}
</style>
