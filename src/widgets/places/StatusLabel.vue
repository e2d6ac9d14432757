<script setup lang="ts">
import { CircleAlert, CircleCheck, CirclePause, CircleX } from '@lucide/vue'
import type { StatusWords } from '@/text/sentences/buildings'

defineProps<StatusWords>()

const ICONS = {
  functional: CircleCheck,
  reduced: CircleAlert,
  deactivated: CirclePause,
  destroyed: CircleX,
}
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

.reduced {
  color: var(--warning);
}

.deactivated,
.destroyed {
  color: var(--bad);
}
</style>
