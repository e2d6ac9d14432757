<script setup lang="ts">
import type { Id } from '@/core/model/values'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import type { Contender } from './combatants'

defineProps<{ label: string; players: readonly Omit<Contender, 'side'>[] }>()
const chosen = defineModel<Id | undefined>({ required: true })
</script>

<template>
  <div class="players" role="group" :aria-label="label">
    <span class="caption" aria-hidden="true">{{ label }}</span>
    <div class="segments">
      <button
        v-for="{ id, name, colour } in players"
        :key="id"
        type="button"
        :aria-pressed="id === chosen"
        @click="chosen = id"
      >
        <BlockSymbol :colour="colour" :size="20" />{{ name }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.players {
  display: grid;
  gap: 4px;
}

button {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
}
</style>
