<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { piecesOf } from '@/app/words/units'
import { spendable } from '@/core/economy/treasury'
import { standingBuildings, type Building, type Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { BuildingKind } from '@/core/model/vocabulary'
import { repairToWork } from '@/core/places/buildings'
import BuildingState from '@/ui/BuildingState.vue'
import StepperRow from '@/ui/StepperRow.vue'
import ActionSheet from '../game/ActionSheet.vue'

const props = defineProps<{ actor: Player }>()
const overlays = useOverlays()
const { state, names, money } = useGame()

const chosen = shallowRef<{ place: Id; building: BuildingKind; points: number }>()
const only = overlays.param('place')
const damaged = computed(() =>
  state.value.places
    .filter(({ id, owner }) => (only ? id === only : owner === props.actor.id))
    .flatMap((place) => standingBuildings(place).map((building) => ({ place: place.id, building })))
    .filter(({ building }) => building.damage > 0),
)

function usefulAmounts(building: Building): { points: number; text: string }[] {
  const rules = state.value.rules.buildings
  const toWork = rules ? repairToWork(rules, building) : 0
  const full = { points: building.damage, text: t('repair.toFull', { points: building.damage }) }
  const key =
    building.kind === 'factory'
      ? `repair.first-${piecesOf(state.value.rules)}`
      : 'repair.toFunctional'
  return toWork > 0 && toWork < full.points
    ? [{ points: toWork, text: t(key, { points: toWork }) }, full]
    : [full]
}

function pointsFor(place: Id, { kind }: Building): number {
  return chosen.value?.place === place && chosen.value.building === kind ? chosen.value.points : 0
}

function choose(place: Id, { kind }: Building, points: number): void {
  chosen.value = points > 0 ? { place, building: kind, points } : undefined
}
</script>

<template>
  <ActionSheet
    :title="t('repair.title', { player: names.player(actor.id) })"
    :subtitle="t('common.toSpend', { amount: money(spendable(actor)) })"
    :player="actor"
    rule="repair"
    :tall="damaged.length > 0"
    preview="dock"
    :action="chosen ? { kind: 'repair', actor: actor.id, ...chosen } : null"
    :label="chosen ? t('repair.commit', { points: chosen.points }) : t('actions.repair')"
  >
    <template v-if="damaged.length === 0">
      <p class="card small">{{ t('repair.nothing') }}</p>
      <button type="button" class="button" @click="overlays.swapSheet('build', { as: actor.id })">
        {{ t('repair.toBuild') }}
      </button></template
    >
    <section
      v-for="{ place, building } in damaged"
      :key="place + building.kind"
      class="card stack job"
    >
      <h3 class="heading">{{ names.place(place) }}</h3>
      <BuildingState :rules="state.rules" :building="building" />
      <div class="pair">
        <button
          v-for="{ points, text } in usefulAmounts(building)"
          :key="points"
          type="button"
          class="button"
          :aria-pressed="points === pointsFor(place, building)"
          @click="choose(place, building, points)"
        >
          {{ text }}
        </button>
      </div>
      <StepperRow
        :model-value="pointsFor(place, building)"
        :title="t('repair.points')"
        :max="building.damage"
        @update:model-value="choose(place, building, $event)"
      />
    </section>
  </ActionSheet>
</template>

<style scoped>
.job {
  gap: 4px;
  padding-block: 4px;
}

[aria-pressed='true'] {
  background: var(--ink);
  color: var(--page);
}
</style>
