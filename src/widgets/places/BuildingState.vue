<script setup lang="ts">
import { computed } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'
import type { Building } from '@/core/model/state'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { abilityText, buildingText, outlookText, statusWords } from '@/text/sentences/places'
import DamagePips from './DamagePips.vue'
import StatusLabel from './StatusLabel.vue'

const props = defineProps<{ rules: Ruleset; building: Building }>()

const ability = computed(
  () => props.rules.buildings && abilityText(props.rules.buildings, props.building),
)
const caption = computed(() =>
  dotted(
    t('status.damage', { count: props.building.damage }),
    outlookText(props.rules, props.building),
  ),
)
</script>

<template>
  <span v-if="rules.buildings" class="building">
    <span class="top">
      <span>{{ buildingText(building.kind) }}</span>
      <StatusLabel v-bind="statusWords(rules.buildings, building)" />
    </span>
    <DamagePips :rules="rules.buildings" :building="building" />
    <span class="small">{{ caption }}<br v-if="ability" />{{ ability }}</span>
  </span>
</template>

<style scoped>
.building {
  display: grid;
  flex: 1;
  gap: 6px;
  padding-block: 3px;
}

.top {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 8px;
  font-size: 0.9375rem;
}
</style>
