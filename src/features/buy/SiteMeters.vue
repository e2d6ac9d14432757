<script setup lang="ts">
import type { Player } from '@/core/model/state'
import type { OrderPlan } from '@/core/queries/order-plan'
import { useGame } from '@/stores/game-in-view'
import { siteUsage } from './site-usage'

defineProps<{ actor: Player; plan: OrderPlan }>()
const { names } = useGame()
</script>

<template>
  <ul v-if="plan.sites.length > 0" class="meters" tabindex="0">
    <li
      v-for="site in siteUsage(plan)"
      :key="site.place"
      :class="{ busy: site.used > 0, bad: site.overrun }"
    >
      <span class="strong">{{ names.place(site.place, actor.id) }}</span>
      <span>{{ site.slotsText }}</span>
      <span>{{ site.budgetText }}</span>
    </li>
  </ul>
</template>

<style scoped>
.meters {
  display: flex;
  gap: 6px;
  overflow-x: auto;
}

li {
  display: grid;
  flex: 1 0 auto;
  min-width: 5.5rem;
  padding: 4px 8px;
  border: 1px solid var(--line);
  border-radius: 10px;
  color: var(--muted);
  font-size: 0.75rem;
  line-height: 1.25;
}

.busy {
  border-color: var(--accent);
  background: var(--card);
  color: var(--ink);
}

li.bad {
  border-color: currentcolor;
  color: var(--bad);
}
</style>
