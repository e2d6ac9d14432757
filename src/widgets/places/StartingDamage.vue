<script setup lang="ts">
import { computed } from 'vue'
import type { BuildingRules } from '@/core/model/buildings'
import { buildingAtStart } from '@/core/model/opening-state'
import type { PlaceSetup } from '@/core/model/setup'
import type { BuildingKind } from '@/core/model/vocabulary'
import { maxDamage } from '@/core/places/buildings'
import { t } from '@/text/i18n'
import { buildingWords, statusWords } from '@/text/sentences/buildings'
import NumberField from '@/ui/fields/NumberField.vue'
import { withDamageTo } from './blank-place'

/** The damage that a building has when a game is taken over. */
const props = defineProps<{ rules: BuildingRules; kind: BuildingKind }>()
const place = defineModel<PlaceSetup>({ required: true })

const most = computed(() => maxDamage(props.rules, props.kind))
const harm = computed(() => place.value.damage?.find(({ building }) => building === props.kind))
const status = computed(() => {
  const building = buildingAtStart({ buildings: props.rules }, props.kind, harm.value?.points)
  return statusWords(props.rules, building).text
})

function setDamage(points: number): void {
  place.value = withDamageTo(place.value, props.kind, points)
}
</script>

<template>
  <NumberField
    :model-value="harm?.points ?? null"
    :label="t('raid.damageTo', buildingWords(kind))"
    :hint="status"
    :max="most"
    inline
    optional
    @update:model-value="setDamage($event ?? 0)"
  />
</template>
