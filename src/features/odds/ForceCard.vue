<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import type { Troop } from '@/core/odds/battle'
import { t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'
import UnitSilhouette from '@/widgets/units/UnitSilhouette.vue'
import type { Combatant } from './battle-form'

/** One side's units. The `chosen` side is the one that the pad adds to. */
defineProps<{ side: Combatant; troops: readonly Troop[]; chosen: boolean }>()
</script>

<template>
  <button type="button" class="force" :data-colour="side.colour" :aria-pressed="chosen">
    <span class="name">{{ side.name }}<Pencil v-if="chosen" :size="15" /></span>
    <span class="troops">
      <span v-for="{ unit, count } in troops" :key="unit" class="troop">
        <UnitSilhouette :unit="unit" :width="30" />{{ count }}
        <span class="unseen">{{ unitText(unit) }}</span>
      </span>
      <span v-if="troops.length === 0" class="small">
        {{ t(chosen ? 'odds.addBelow' : 'odds.chooseSide') }}
      </span>
    </span>
  </button>
</template>

<style scoped>
.force {
  position: relative;
  display: grid;
  grid-template-rows: auto 1fr;
  border-radius: var(--radius);
  outline-offset: 1px;
  background: var(--card);
  text-align: start;
}

.name {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 4px 8px;
  border-radius: var(--radius) var(--radius) 0 0;
  color: var(--tint);
  font: 600 min(1.125rem, 7vw) / 1.1 var(--display);
}

[aria-pressed='true'] {
  box-shadow: 0 0 0 2px var(--tint);
}

[aria-pressed='true'] .name {
  background: var(--fill);
  color: #fff;
}

/* There is room for every type, so that adding one never moves the pad. */
.troops {
  display: grid;
  grid-template: repeat(3, 21px) / repeat(3, 1fr);
  gap: 0 5px;
  padding: 3px 5px;
}

.troop {
  display: flex;
  align-items: center;
  gap: 1px;
  font: 600 min(1.0625rem, 20px) / 1 var(--display);
  white-space: nowrap;
}

.troop svg {
  flex: 0 1 auto;
}

.small {
  grid-area: 1 / 1 / 4 / 4;
  padding: 3px;
  font-size: min(0.8125rem, 15px);
  line-height: 1.2;
}
</style>
