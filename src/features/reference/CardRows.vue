<script setup lang="ts">
import ListRow from '@/ui/layout/ListRow.vue'
import { unbracketed } from './cards/card-texts'
import { headlineOf, type Answer } from './find-answers'

defineProps<{ heading: string; cards: readonly Answer[]; titleOf: (card: Answer) => string }>()
const emit = defineEmits<{ open: [card: Answer] }>()
</script>

<template>
  <template v-if="cards.length > 0">
    <h3 class="heading">{{ heading }}</h3>
    <div class="card rows">
      <ListRow
        v-for="card in cards"
        :key="card.id"
        :title="titleOf(card)"
        :detail="unbracketed(headlineOf(card).text)"
        @click="emit('open', card)"
      />
    </div>
  </template>
</template>
