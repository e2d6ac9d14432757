<script setup lang="ts">
import { CircleCheck, Info, TriangleAlert } from '@lucide/vue'
import type { RuleId } from '@/core/model/vocabulary'
import RuleLink from './RuleLink.vue'

defineProps<{ tone: 'bad' | 'good' | 'plain'; rule?: RuleId }>()

const ICONS = { bad: TriangleAlert, good: CircleCheck, plain: Info }
</script>

<template>
  <div class="card row alert" :class="`tone-${tone}`" :role="tone === 'bad' ? 'alert' : 'status'">
    <component :is="ICONS[tone]" :size="22" />
    <div class="grow"><slot /></div>
    <RuleLink v-if="rule" :rule="rule" />
  </div>
</template>

<style scoped>
.alert {
  gap: 10px;
  padding: 7px 12px;
  font-size: 0.875rem;
}

.tone-bad {
  border: 2px solid;
  background: var(--bad-wash);
  color: var(--bad);
  font-weight: 600;
}

.tone-good {
  border: 2px solid;
  color: var(--good);
}

.tone-plain {
  color: var(--muted);
}
</style>
