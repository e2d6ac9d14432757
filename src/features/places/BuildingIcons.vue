<script setup lang="ts">
import type { Building } from '@/core/model/state'
import { buildingText } from '@/text/sentences/buildings'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'

defineProps<{ buildings: readonly Building[] }>()
</script>

<template>
  <span v-if="buildings.length > 0" class="building-icons">
    <template v-for="{ kind } in buildings" :key="kind">
      <ArtSymbol :name="`building-${kind}`" :size="17" />
      <span class="unseen">{{ buildingText(kind) }}</span>
    </template>
  </span>
</template>

<style scoped>
.building-icons {
  position: relative;
  display: flex;
  flex: none;
  gap: 4px;
  color: var(--muted);
}
</style>
