<script setup lang="ts">
import { computed } from 'vue'
import type { BuildingRules } from '@/core/model/ruleset'
import type { Building } from '@/core/model/state'
import type { Bombers } from '@/core/places/bombing'
import { maxDamage, stoppedAt } from '@/core/places/buildings'
import { raidOdds } from '@/core/queries/raid-odds'
import { t } from '@/text/i18n'
import { chanceText, meanText } from '@/text/sentences/amounts'
import SpreadChart from './SpreadChart.vue'

const props = defineProps<{
  rules: BuildingRules
  building: Pick<Building, 'kind' | 'damage'>
  bombers: Bombers
}>()

const count = computed(() => props.bombers.tactical + props.bombers.strategic)
const odds = computed(() => raidOdds(props.rules, props.building, props.bombers))
const isFactory = computed(() => props.building.kind === 'factory')
const figures = computed(() => [
  ...(props.building.damage < stoppedAt(props.rules, props.building.kind)
    ? [
        [
          chanceText(odds.value.stopped),
          t(isFactory.value ? 'odds.stops-factory' : 'odds.stops-facility'),
        ],
      ]
    : []),
  ...(isFactory.value ? [] : [[chanceText(odds.value.destroyed), t('odds.destroys')]]),
  [meanText(Math.max(0, odds.value.meanDamage - props.building.damage)), t('odds.meanDamage')],
])

function tone(damage: number): 'warning' | 'bad' | undefined {
  const { rules, building } = props
  if (!isFactory.value && damage >= maxDamage(rules, building.kind)) return 'bad'
  return damage >= stoppedAt(rules, building.kind) ? 'warning' : undefined
}
</script>

<template>
  <div v-if="count > 0" class="stack raid-odds">
    <div class="figures" role="status">
      <p v-for="[figure, meaning] in figures" :key="meaning">
        <span class="figure">{{ figure }}</span>
        <span class="small">{{ meaning }}</span>
      </p>
    </div>
    <SpreadChart :spread="odds.damage" :label="t('odds.damageAfter')" :tone="tone" />
    <p class="small">{{ t('odds.downed', { mean: meanText(odds.meanDowned), count }) }}</p>
  </div>
</template>

<style scoped>
.raid-odds {
  gap: 6px;
  padding-block: 8px;
}

.figures {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  text-align: center;
}

.figures p {
  display: grid;
  flex: 1 1 4.5rem;
  align-content: start;
}
</style>
