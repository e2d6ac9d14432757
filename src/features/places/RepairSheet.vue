<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { RepairSchema, type RepairJob } from '@/core/actions/repair'
import { spendable } from '@/core/economy/treasury'
import { sum } from '@/core/model/lists'
import { standingBuildings, type Building, type Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { repairToWork } from '@/core/places/buildings'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import type { TextKey } from '@/text/keys'
import { piecesOf } from '@/text/sentences/units'
import StepperRow from '@/ui/fields/StepperRow.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import BuildingState from '@/widgets/places/BuildingState.vue'
import { siteText } from './site-text'

const props = defineProps<{ actor: Player }>()
const sheets = useSheets()
const { scope, state, names, money } = useGame()

const edited = useEdited('repair')
const only = sheets.param('place')
const damaged = computed(() =>
  state.value.places
    .filter(({ id, owner }) => (only ? id === only : owner === props.actor.id))
    .flatMap((place) => standingBuildings(place).map((building) => ({ place: place.id, building })))
    .filter(({ building }) => building.damage > 0),
)

const draftKey = `repair-${state.value.turn.serial}-${props.actor.id}-${only ?? ''}`
const wanted = useForm(scope, draftKey, v.pick(RepairSchema, ['jobs']), () => ({
  jobs: edited?.jobs ?? [],
})).field('jobs')
/** Only what the sheet shows is recorded, and the damage may have shrunk since it was chosen. */
const jobs = computed(() =>
  wanted.value.flatMap((job) => {
    const listed = damaged.value.find(
      ({ place, building }) => place === job.place && building.kind === job.building,
    )
    return listed ? { ...job, points: Math.min(job.points, listed.building.damage) } : []
  }),
)

function usefulAmounts(building: Building): { points: number; text: string }[] {
  const rules = state.value.rules.buildings
  const toWork = rules ? repairToWork(rules, building) : 0
  const full = { points: building.damage, text: t('repair.toFull', { points: building.damage }) }
  const key: TextKey =
    building.kind === 'factory'
      ? `repair.first-${piecesOf(state.value.rules)}`
      : 'repair.toFunctional'
  return toWork > 0 && toWork < full.points
    ? [{ points: toWork, text: t(key, { points: toWork }) }, full]
    : [full]
}

function jobOn(place: Id, { kind }: Building): RepairJob | undefined {
  return jobs.value.find((job) => job.place === place && job.building === kind)
}

function pointsFor(place: Id, building: Building): number {
  return jobOn(place, building)?.points ?? 0
}

/** Choosing the same amount again takes it back. */
function choose(place: Id, building: Building, points: number): void {
  const others = jobs.value.filter((job) => job !== jobOn(place, building))
  const isNew = points > 0 && points !== pointsFor(place, building)
  wanted.value = isNew ? [...others, { place, building: building.kind, points }] : others
}
</script>

<template>
  <ActionSheet
    :title="t('repair.title', { player: names.player(actor.id) })"
    :subtitle="t('common.toSpend', { amount: money(spendable(actor)) })"
    :player="actor"
    rule="repair"
    :tall="damaged.length > 0"
    :preview="jobs.length > 2 ? 'body' : 'dock'"
    :action="jobs.length > 0 ? { kind: 'repair', actor: actor.id, jobs } : null"
    :label="
      jobs.length > 0
        ? t('repair.commit', { points: sum(jobs, (job) => job.points) })
        : t('actions.repair')
    "
    :draft-key="draftKey"
  >
    <template v-if="damaged.length === 0">
      <p class="card small">{{ t('repair.nothing') }}</p>
      <button type="button" class="button" @click="sheets.swapSheet('build', { as: actor.id })">
        {{ t('repair.toBuild') }}
      </button></template
    >
    <section
      v-for="{ place, building } in damaged"
      :key="place + building.kind"
      class="card stack job"
    >
      <h3 class="heading">{{ siteText(state, place, actor) }}</h3>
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
</style>
