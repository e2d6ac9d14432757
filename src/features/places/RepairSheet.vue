<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { RepairSchema, type RepairJob } from '@/core/actions/repair'
import { findById, groupBy, sum } from '@/core/model/lists'
import { isSamePower } from '@/core/model/powers'
import { standingBuildings, type Building, type Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { mustWaitIn } from '@/core/places/ownership'
import { rulesFor } from '@/core/powers/technologies'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { toSpendText } from '@/text/sentences/spending'
import CountStepper from '@/ui/fields/CountStepper.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import BuildingState from './BuildingState.vue'
import { repairOffers } from './repair-offers'
import { siteText } from './site-text'

const props = defineProps<{ actor: Player }>()
const sheets = useSheets()
const { scope, state, names } = useGame()

const edited = useEdited('repair')
const rules = computed(() => rulesFor(state.value, props.actor.id))
const only = sheets.param('place')
const damaged = computed(() =>
  state.value.places
    .filter(({ id, owner }) =>
      only ? id === only : isSamePower(state.value, owner, props.actor.id),
    )
    .flatMap((place) => standingBuildings(place).map((building) => ({ place: place.id, building })))
    .filter(({ building }) => building.damage > 0),
)

const hasRuins = computed(() =>
  state.value.places.some(
    ({ owner, buildings }) =>
      isSamePower(state.value, owner, props.actor.id) &&
      buildings.some(({ destroyed }) => destroyed),
  ),
)

function mustWait(id: Id): boolean {
  const place = findById(state.value.places, id)
  return !!place && mustWaitIn(state.value, place, props.actor)
}

/** The repair button beside a building opens this with its amount filled in. */
const asked = damaged.value.filter(
  ({ building }) => only && building.kind === sheets.param('building'),
)
const offered = asked.map(({ place, building }) => ({
  place,
  building: building.kind,
  points: repairOffers(rules.value, building)[0].points,
}))

const draftKey = `repair-${state.value.turn.serial}-${props.actor.id}-${only ?? ''}${offered[0]?.building ?? ''}`
const wanted = useForm(scope, draftKey, v.pick(RepairSchema, ['jobs']), () => ({
  jobs: edited?.jobs ?? offered,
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
    :title="t('repair.title', { player: names.power(actor.id) })"
    :subtitle="toSpendText(state, actor)"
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
      <p class="card small">{{ t(hasRuins ? 'repair.onlyRuins' : 'repair.nothing') }}</p>
      <button
        v-if="hasRuins"
        type="button"
        class="button"
        @click="sheets.swapSheet('build', { as: actor.id })"
      >
        {{ t('repair.toBuild') }}
      </button></template
    >
    <template v-for="site in groupBy(damaged, ({ place }) => place)" :key="site[0].place">
      <h3 class="heading">{{ siteText(state, site[0].place, actor) }}</h3>
      <p v-if="mustWait(site[0].place)" class="small">{{ t('repair.nextTurn') }}</p>
      <div class="card rows">
        <section v-for="{ place, building } in site" :key="building.kind" class="job">
          <BuildingState :rules="rules" :building="building" brief />
          <div class="amounts">
            <button
              v-for="{ points, purpose } in repairOffers(rules, building)"
              :key="points"
              type="button"
              class="tile"
              :aria-pressed="points === pointsFor(place, building)"
              @click="choose(place, building, points)"
            >
              <span class="points">{{ points }}</span> {{ purpose }}
            </button>
            <CountStepper
              :model-value="pointsFor(place, building)"
              :label="t('repair.points')"
              :max="building.damage"
              @update:model-value="choose(place, building, $event)"
            />
          </div>
        </section>
      </div>
    </template>
  </ActionSheet>
</template>

<style scoped>
.job {
  display: grid;
  gap: 6px;
  padding-block: 8px 10px;
}

.amounts {
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: 6px;
}

.tile {
  flex: 1 1 4.25rem;
  gap: 0;
  min-height: var(--target);
  padding-block: 2px;
  font-size: 0.875rem;
}

.points {
  font-size: 1.25rem;
}
</style>
