<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import {
  buildingType,
  facilityTypeOf,
  isIndustry,
  type BuildingRules,
} from '@/core/model/buildings'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { Building } from '@/core/model/state'
import { objectWithKeys, whole } from '@/core/model/values'
import { BOMBER_KINDS } from '@/core/model/vocabulary'
import { bombersAgainst } from '@/core/places/bombing'
import { useDraft } from '@/stores/drafts'
import { t } from '@/text/i18n'
import { buildingText } from '@/text/sentences/buildings'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import StepperRow from '@/ui/fields/StepperRow.vue'
import RaidOdds from '@/widgets/dice/RaidOdds.vue'
import UnitSilhouette from '@/widgets/units/UnitSilhouette.vue'
import CompactSelect from './CompactSelect.vue'

export interface RaidTarget {
  id: string
  text: string
  building: Building
  /** With the technologies of its owner and of the raider. */
  rules?: BuildingRules
}

const FormSchema = v.object({
  target: v.optional(v.string()),
  kind: v.string(),
  damage: whole(0),
  bombers: objectWithKeys(BOMBER_KINDS, whole(0, LIMITS.count)),
})

/** `targets` are the buildings of a game, the likeliest first. */
const props = defineProps<{ scope: string; rules: BuildingRules; targets?: RaidTarget[] }>()
const { draft: form } = useDraft(
  props.scope,
  'odds-raid',
  FormSchema,
  (): v.InferOutput<typeof FormSchema> => ({
    kind: '',
    damage: 0,
    bombers: { tactical: 0, strategic: 1 },
  }),
)

const target = computed(() =>
  form.value.target === ''
    ? undefined
    : (findById(props.targets ?? [], form.value.target) ?? props.targets?.[0]),
)
/** One of each type of industry, and one facility for them all, as they take damage alike. */
const types = computed(() => [...props.rules.types.filter(isIndustry), facilityTypeOf(props.rules)])
const type = computed(
  () =>
    findById(types.value, form.value.kind) ?? buildingType(props.rules, types.value[0]?.id ?? ''),
)
/** A facility that has all the damage it can take may be gone. */
const most = computed(() => type.value.maxDamage - Number(!!type.value.isDestructible))
const building = computed(
  () =>
    target.value?.building ?? {
      kind: type.value.id,
      damage: Math.min(form.value.damage, most.value),
    },
)
const kinds = computed(() => bombersAgainst(props.rules, building.value.kind))
const bombers = computed(() =>
  kinds.value.includes('tactical') ? form.value.bombers : { ...form.value.bombers, tactical: 0 },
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
        v-for="each in types"
        :key="each.id"
        type="button"
        class="button"
        :aria-pressed="each === type"
        @click="form = { ...form, kind: each.id }"
      >
        <ArtSymbol :name="`building-${each.id}`" :size="24" />
        {{ isIndustry(each) ? buildingText(each.id) : t('odds.facility') }}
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
      <div v-for="each in kinds" :key="each" class="bombers">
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
      <RaidOdds :rules="target?.rules ?? rules" :building="building" :bombers="bombers" />
      <p v-if="bombers.tactical + bombers.strategic === 0" class="small">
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
