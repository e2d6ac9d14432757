<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { t } from '@/text/i18n'
import type { RuleCardText } from './cards/card-texts'

defineProps<{ cards: readonly RuleCardText[] }>()

function goTo({ id }: RuleCardText): void {
  const card = document.getElementById(`card-${id}`)
  card?.focus({ preventScroll: true })
  card?.scrollIntoView()
}
</script>

<template>
  <div v-if="cards.length > 0" class="pins" role="group" :aria-label="t('reference.pinned')">
    <button v-for="card in cards" :key="card.id" type="button" class="button" @click="goTo(card)">
      <Pin :size="16" />{{ card.title }}
    </button>
  </div>
</template>

<style scoped>
.pins {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.button {
  width: auto;
  min-height: var(--target);
  font-size: 1.0625rem;
}
</style>
