<script setup lang="ts">
import { computed } from 'vue'
import { buildingType, type BuildingRules } from '@/core/model/buildings'
import type { Building } from '@/core/model/state'
import type { Bombers } from '@/core/places/bombing'
import { maxDamage, stoppedAt } from '@/core/places/buildings'
import { raidOdds } from '@/core/queries/raid-odds'
import { t } from '@/text/i18n'
import { chanceText, meanText } from '@/text/sentences/amounts'
import ChanceFigures from './ChanceFigures.vue'
import SpreadChart from './SpreadChart.vue'

const props = defineProps<{
  rules: BuildingRules
  building: Pick<Building, 'kind' | 'damage'>
  bombers: Bombers
}>()

const count = computed(() => props.bombers.tactical + props.bombers.strategic)
const odds = computed(() => raidOdds(props.rules, props.building, props.bombers))
const type = computed(() => buildingType(props.rules, props.building.kind))
const figures = computed(() => {
  const { rules, building } = props
  const { stopped, destroyed, meanDamage } = odds.value
  const stops = {
    figure: chanceText(stopped),
    meaning: t(
      type.value.isDestructible
        ? 'odds.stops-facility'
        : type.value.cost === undefined
          ? 'odds.stops-factory'
          : 'odds.stops',
    ),
  }
  return [
    ...(building.damage < stoppedAt(rules, building.kind) ? [stops] : []),
    ...(!type.value.isDestructible
      ? []
      : [{ figure: chanceText(destroyed), meaning: t('odds.destroys') }]),
    { figure: meanText(Math.max(0, meanDamage - building.damage)), meaning: t('odds.meanDamage') },
  ]
})

function tone(damage: number): 'warning' | 'bad' | undefined {
  const { rules, building } = props
  if (type.value.isDestructible && damage >= maxDamage(rules, building.kind)) return 'bad'
  return damage >= stoppedAt(rules, building.kind) ? 'warning' : undefined
}
</script>

<template>
  <div v-if="count > 0" class="stack raid-odds">
    <ChanceFigures :figures="figures" />
    <SpreadChart :spread="odds.damage" :label="t('odds.damageAfter')" :tone="tone" />
    <p class="small">{{ t('odds.downed', { mean: meanText(odds.meanDowned) }) }}</p>
  </div>
</template>

<style scoped>
.raid-odds {
  gap: 10px;
  padding-block: 8px;
}
</style>
