<script setup lang="ts">
import type { Profile } from '@/core/model/army'
import { LIMITS } from '@/core/model/limits'
import { t } from '@/text/i18n'
import NumberField from '@/ui/fields/NumberField.vue'
import TextField from '@/ui/fields/TextField.vue'

/** A wrong field leaves the profile as it was, and keeps its form from being sent. */
const props = defineProps<{ vehicle?: boolean; blank?: boolean; maxCost?: number }>()
const profile = defineModel<Profile>({ required: true })

const COUNTS = ['models', 'wounds', 'hullPoints'] as const

function asked(count: (typeof COUNTS)[number]): boolean {
  if (props.vehicle) return count === 'hullPoints'
  return count === 'models' || (profile.value.models ?? 1) === 1
}

function change(part: Partial<Profile>): void {
  profile.value = { ...profile.value, ...part }
}

/** Wounds and Hull Points mean something only for a single model. */
function count(field: (typeof COUNTS)[number], value: number | null): void {
  const several = field === 'models' && (value ?? 1) > 1
  change({
    [field]: value ?? undefined,
    ...(several && { wounds: undefined, hullPoints: undefined }),
  })
}
</script>

<template>
  <div class="stack">
    <div class="name-and-number">
      <TextField
        :model-value="profile.name"
        :label="t('review.unitName')"
        :max-length="LIMITS.unitNameLength"
        optional
        @update:model-value="$event !== null && change({ name: $event })"
      />
      <NumberField
        :model-value="blank && !profile.cost ? null : profile.cost"
        :label="t('review.cost')"
        :min="-LIMITS.score"
        :max="maxCost ?? LIMITS.score"
        fractions="any"
        @update:model-value="$event !== null && change({ cost: $event })"
      />
    </div>
    <TextField
      v-if="profile.customName !== undefined"
      :model-value="profile.customName"
      :label="t('review.customName')"
      :max-length="LIMITS.unitNameLength"
      optional
      @update:model-value="$event !== null && change({ customName: $event })"
    />
    <div class="counts">
      <NumberField
        v-for="field in COUNTS.filter(asked)"
        :key="field"
        :model-value="profile[field] ?? null"
        :label="t(`review.counts.${field}`)"
        :min="1"
        :max="LIMITS.models"
        optional
        @update:model-value="count(field, $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.counts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(4.5rem, 30%), 1fr));
  gap: 8px;
}
</style>
