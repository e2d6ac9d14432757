<script setup lang="ts">
import { computed } from 'vue'
import { buildingType, isIndustry, type BuildingRules } from '@/core/model/buildings'
import type { Building } from '@/core/model/state'
import { maxDamage, stoppedAt } from '@/core/places/buildings'

/** One pip for each point that the building can take, with a gap where it stops working. */
const props = defineProps<{ rules: BuildingRules; building: Building }>()

const most = computed(() => maxDamage(props.rules, props.building.kind))
const beforeGap = computed(() => {
  const stopped = stoppedAt(props.rules, props.building.kind)
  return isIndustry(buildingType(props.rules, props.building.kind)) ? stopped : stopped - 1
})
</script>

<template>
  <span class="pips" aria-hidden="true">
    <i
      v-for="point in most"
      :key="point"
      :class="{ hit: point <= building.damage, gap: point === beforeGap }"
    />
  </span>
</template>

<style scoped>
.pips {
  display: flex;
  gap: 2px;
}

i {
  flex: 0 1 auto;
  width: 7px;
  height: 9px;
  border-radius: 1px;
  box-shadow: inset 0 0 0 1px var(--muted);
}

.hit {
  background: var(--bad);
  box-shadow: none;
}

.gap {
  margin-right: 3px;
}
</style>
