<script setup lang="ts">
import { computed } from 'vue'
import type { FieldedAs, Vehicle } from '@/core/model/army'
import { isWrecked, nameOf } from '@/core/unit-points/scoring-units'
import { withMarkCounted } from '@/core/unit-points/special-cases'
import { useGameActions } from '@/stores/game-actions'
import { t } from '@/text/i18n'
import { pointsText } from '@/text/sentences/army-units'
import { dotted } from '@/text/sentences/names'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import LossStepper from './LossStepper.vue'
import { useCounting } from './use-loss-counting'

const props = defineProps<{ squadron: FieldedAs<'squadron'> }>()
const actions = useGameActions()
const count = useCounting()

const listed = computed(() =>
  [...withMarkCounted(props.squadron).vehicles.entries()].filter(([, { removed }]) => !removed),
)

function titleOf({ profile }: Vehicle, part: number): string {
  return t('battle.vehicle', { number: part + 1, name: nameOf(profile) })
}

function abandon(part: number, abandoned: boolean): void {
  const action = { kind: 'abandon-vehicle', unit: props.squadron.id, part, abandoned } as const
  actions.recordQuietly(() => action)
}
</script>

<template>
  <section
    v-for="[part, vehicle] in listed"
    :key="part"
    class="card rows"
    role="group"
    :aria-label="titleOf(vehicle, part)"
  >
    <LossStepper
      v-if="vehicle.profile.hullPoints"
      :part="part"
      :condition="vehicle.condition"
      :strength="vehicle.profile.hullPoints"
      :title="titleOf(vehicle, part)"
      :label="t('battle.count-hull-points')"
      :detail="
        t('battle.vehicleHull', {
          cost: pointsText(vehicle.profile.cost),
          strength: vehicle.profile.hullPoints,
        })
      "
    />
    <template v-else>
      <h3 class="row heading">
        {{ dotted(titleOf(vehicle, part), pointsText(vehicle.profile.cost)) }}
      </h3>
      <SwitchRow
        :model-value="isWrecked(vehicle)"
        :title="t('battle.mark-destroyed')"
        @update:model-value="(wrecked) => count(part, () => ({ lost: wrecked ? 'all' : 0 }))"
      />
    </template>
    <SwitchRow
      :model-value="vehicle.abandoned"
      :title="t('battle.abandoned')"
      :detail="t('battle.abandonedDetail')"
      @update:model-value="abandon(part, $event)"
    />
  </section>
</template>

<style scoped>
h3 {
  min-height: 0;
  margin-top: 4px;
  letter-spacing: 0.03em;
}
</style>
