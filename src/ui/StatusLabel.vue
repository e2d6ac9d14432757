<script setup lang="ts">
import { CircleCheck, CirclePause, CircleX } from '@lucide/vue'
import type { BuildingStatus } from '@/core/places/buildings'

defineProps<{ kind: BuildingStatus; text: string }>()

const ICONS = { functional: CircleCheck, deactivated: CirclePause, destroyed: CircleX }
</script>

<template>
  <span class="status" :class="kind"><component :is="ICONS[kind]" :size="14" />{{ text }}</span>
</template>

<style scoped>
.status {
  color: var(--good);
  font-size: 0.8125rem;
  font-weight: 600;
}

svg {
  margin-right: 4px;
  vertical-align: -2px;
}

.deactivated {
  color: var(--warning);
}

.destroyed {
  color: var(--bad);
}
</style>
