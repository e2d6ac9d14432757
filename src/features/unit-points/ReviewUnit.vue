<script setup lang="ts">
import { ChevronDown, ChevronUp, CircleHelp, Merge, Split, Trash } from '@lucide/vue'
import { ref } from 'vue'
import type { ReadUnit } from '@/army-lists/common/parsed-army'
import type { ListedUnit, Profile } from '@/core/model/army'
import { LIMITS } from '@/core/model/limits'
import { nameOf } from '@/core/unit-points/scoring-units'
import { numberText, t } from '@/text/i18n'
import { sizeText } from '@/text/sentences/army-units'
import { dotted } from '@/text/sentences/names'
import TextField from '@/ui/fields/TextField.vue'
import PagedRows from '@/ui/layout/PagedRows.vue'
import NewUnitForm from './NewUnitForm.vue'
import ProfileFields from './ProfileFields.vue'
import { canMerge, remainder } from './review-edits'

const props = defineProps<{ unit: ReadUnit; all: readonly ReadUnit[]; open: boolean }>()
const emit = defineEmits<{
  toggle: []
  edit: [unit: ListedUnit]
  replace: [units: ListedUnit[]]
  merge: [other: ReadUnit]
}>()

const job = ref<'split' | 'merge'>()

function title(unit: ListedUnit): string {
  return nameOf(unit) || t('battle.unnamed', { cost: numberText(unit.cost) })
}

function editVehicle(index: number, vehicle: Profile): void {
  const vehicles = props.unit.vehicles?.map((each, at) => (at === index ? vehicle : each))
  emit('edit', { ...props.unit, vehicles })
}

/** A squadron comes apart into its vehicles. Of any other unit the player names the part. */
function split(): void {
  if (props.unit.vehicles) emit('replace', props.unit.vehicles)
  else job.value = job.value === 'split' ? undefined : 'split'
}
</script>

<template>
  <li class="review-unit">
    <button
      type="button"
      class="row"
      :aria-expanded="open"
      @click="((job = undefined), emit('toggle'))"
    >
      <span class="grow">
        <span class="row-title">{{ title(unit) }}</span>
        <span class="small">{{ sizeText(unit) }}</span>
        <span v-for="guess in unit.guesses" :key="guess" class="small guess">
          <CircleHelp :size="14" />{{ t(`review.guesses.${guess}`) }}
        </span>
      </span>
      <span class="figure">{{
        unit.guesses.includes('no-cost') ? '–' : numberText(unit.cost)
      }}</span>
      <component :is="open ? ChevronUp : ChevronDown" :size="18" />
    </button>
    <div v-if="open" class="stack editor">
      <template v-if="!job && unit.vehicles">
        <TextField
          :model-value="unit.name"
          :label="t('review.squadronName')"
          :max-length="LIMITS.unitNameLength"
          @update:model-value="$event && emit('edit', { ...unit, name: $event })"
        />
        <ProfileFields
          v-for="(vehicle, index) in unit.vehicles"
          :key="index"
          class="vehicle"
          :model-value="vehicle"
          vehicle
          @update:model-value="editVehicle(index, $event)"
        />
      </template>
      <ProfileFields
        v-else-if="!job"
        :model-value="unit"
        @update:model-value="emit('edit', $event)"
      />
      <div class="jobs">
        <button type="button" class="button" :aria-pressed="job === 'split'" @click="split">
          <Split :size="16" />{{ t('review.split') }}
        </button>
        <button
          type="button"
          class="button"
          :aria-pressed="job === 'merge'"
          :disabled="all.length < 2"
          @click="job = job === 'merge' ? undefined : 'merge'"
        >
          <Merge :size="16" />{{ t('review.merge') }}
        </button>
        <button type="button" class="button" @click="emit('replace', [])">
          <Trash :size="16" />{{ t('review.remove') }}
        </button>
      </div>
      <template v-if="job === 'split'">
        <p class="small">{{ t('review.splitHelp') }}</p>
        <NewUnitForm
          :label="t('review.splitOff')"
          :max-cost="unit.cost"
          @add="emit('replace', [remainder(unit, $event), $event])"
        />
      </template>
      <template v-else-if="job === 'merge'">
        <p class="small">{{ t('review.mergeHelp') }}</p>
        <ul class="rows vehicle">
          <PagedRows
            v-slot="{ item }"
            :items="all.filter((each) => each !== unit && canMerge(unit, each))"
          >
            <li>
              <button type="button" class="row" @click="emit('merge', item)">
                <span class="grow">{{ dotted(title(item), sizeText(item)) }}</span>
                <span class="figure">{{ numberText(item.cost) }}</span>
              </button>
            </li>
          </PagedRows>
        </ul>
      </template>
    </div>
  </li>
</template>

<style scoped>
.guess {
  display: flex;
  gap: 4px;
  color: var(--warning);
}

.guess svg {
  margin-top: 1px;
}

.editor {
  padding-bottom: 12px;
}

.vehicle {
  padding-left: 10px;
  border-left: 2px solid var(--line);
}

.jobs {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.jobs .button {
  flex: 1 1 auto;
  gap: 4px;
  padding-inline: 6px;
  font-size: 1rem;
}
</style>
