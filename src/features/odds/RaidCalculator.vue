<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { BuildingRules } from '@/core/model/ruleset'
import type { Building } from '@/core/model/state'
import { tableOf, whole } from '@/core/model/values'
import { BOMBER_KINDS, FACILITY_KINDS, type BuildingKind } from '@/core/model/vocabulary'
import { maxDamage } from '@/core/places/buildings'
import { useDraft } from '@/stores/drafts'
import { t } from '@/text/i18n'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import StepperRow from '@/ui/fields/StepperRow.vue'
import RaidOdds from '@/widgets/dice/RaidOdds.vue'
import UnitSilhouette from '@/widgets/units/UnitSilhouette.vue'
import CompactSelect from './CompactSelect.vue'

export interface RaidTarget {
  id: string
  text: string
  building: Building
}

const KINDS = ['factory', 'facility'] as const
const FormSchema = v.object({
  target: v.optional(v.string()),
  kind: v.picklist(KINDS),
  damage: whole(0),
  bombers: tableOf(BOMBER_KINDS, whole(0, LIMITS.count)),
})

/** `targets` are the buildings of a game, the likeliest first. */
const props = defineProps<{ scope: string; rules: BuildingRules; targets?: RaidTarget[] }>()
const { draft: form } = useDraft(props.scope, 'odds-raid', FormSchema, () => ({
  kind: KINDS[0],
  damage: 0,
  bombers: { tactical: 0, strategic: 1 },
}))

const target = computed(() =>
  form.value.target === ''
    ? undefined
    : (findById(props.targets ?? [], form.value.target) ?? props.targets?.[0]),
)
const kind = computed((): BuildingKind =>
  form.value.kind === 'factory' ? 'factory' : FACILITY_KINDS[0],
)
/** A facility that has all the damage it can take is gone. */
const most = computed(() => maxDamage(props.rules, kind.value) - Number(kind.value !== 'factory'))
const building = computed(
  () =>
    target.value?.building ?? { kind: kind.value, damage: Math.min(form.value.damage, most.value) },
)
</script>

<template>
  <div class="body">
    <slot />
    <CompactSelect
      v-if="targets?.length"
      :model-value="target?.id ?? ''"
      :label="t('odds.building')"
      :options="[...targets, { id: '', text: t('odds.anyBuilding') }]"
      @update:model-value="form = { ...form, target: $event }"
    />
    <div v-if="!target" class="pair" role="group" :aria-label="t('odds.building')">
      <button
        v-for="each in KINDS"
        :key="each"
        type="button"
        class="button"
        :aria-pressed="form.kind === each"
        @click="form = { ...form, kind: each }"
      >
        <ArtSymbol :name="`building-${each === 'factory' ? each : 'air-base'}`" :size="24" />
        {{ t(`odds.${each}`) }}
      </button>
    </div>
    <div class="card rows">
      <StepperRow
        v-if="!target"
        :model-value="building.damage"
        :title="t('odds.damageNow')"
        :max="most"
        @update:model-value="form = { ...form, damage: $event }"
      />
      <div v-for="each in BOMBER_KINDS" :key="each" class="bombers">
        <UnitSilhouette :unit="`${each}-bomber`" :width="38" />
        <StepperRow
          :model-value="form.bombers[each]"
          :title="t(`odds.bombers.${each}`)"
          :max="LIMITS.count"
          @update:model-value="form = { ...form, bombers: { ...form.bombers, [each]: $event } }"
        />
      </div>
    </div>
    <div class="card">
      <RaidOdds :rules="rules" :building="building" :bombers="form.bombers" />
      <p v-if="form.bombers.tactical + form.bombers.strategic === 0" class="small">
        {{ t('odds.noBombers') }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.bombers {
  display: flex;
  align-items: center;
  gap: 8px;
}
</style>
