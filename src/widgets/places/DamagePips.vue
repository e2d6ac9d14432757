<script setup lang="ts">
import { computed } from 'vue'
import type { BuildingRules } from '@/core/model/ruleset'
import type { Building } from '@/core/model/state'
import { maxDamage, stoppedAt } from '@/core/places/buildings'

const props = defineProps<{ rules: BuildingRules; building: Building }>()

const zones = computed(() => {
  const { rules, building } = props
  const max = maxDamage(rules, building.kind)
  const stopped = stoppedAt(rules, building.kind)
  const zoneOf = (point: number): string => {
    if (building.kind === 'factory') return point <= stopped ? 'hurt' : 'ruined'
    return point < stopped ? 'sound' : point < max ? 'hurt' : 'ruined'
  }
  return Array.from({ length: max }, (_, index) => zoneOf(index + 1))
})
</script>

<template>
  <span class="pips" aria-hidden="true">
    <i
      v-for="(zone, index) in zones"
      :key="index"
      :class="[zone, { hit: index < building.damage }]"
    />
  </span>
</template>

<style scoped>
.pips {
  display: flex;
  gap: 3px;
}

i {
  flex: 1;
  height: 12px;
  border: 1px solid color-mix(in srgb, currentcolor 55%, transparent);
  border-radius: 3px;
}

.hit {
  background: currentcolor;
}

.sound {
  color: var(--good);
}

.hurt {
  color: var(--warning);
}

.ruined {
  color: var(--bad);
}

.sound + .hurt,
.hurt + .ruined {
  margin-left: 5px;
}
</style>
