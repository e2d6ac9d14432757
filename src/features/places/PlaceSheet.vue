<script setup lang="ts">
import { Bomb, Flag, Hammer, Pencil, Wrench } from '@lucide/vue'
import { computed } from 'vue'
import { offers } from '@/core/actions/decide'
import { findById } from '@/core/model/lists'
import { isSamePower } from '@/core/model/powers'
import { standingBuildings, type Place, type Player } from '@/core/model/state'
import type { BuildingKind } from '@/core/model/vocabulary'
import { isFriendly, mayWorkIn } from '@/core/places/ownership'
import { rulesFor } from '@/core/powers/technologies'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { numberLabel } from '@/text/sentences/number-labels'
import { heldPlaceText, placeAndCityText } from '@/text/sentences/places'
import IconButton from '@/ui/buttons/IconButton.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import BuildingState from './BuildingState.vue'
import RepairButton from './RepairButton.vue'

const props = defineProps<{ actor: Player; place: Place }>()
const sheets = useSheets()
const actions = useGameActions()
const { state, names } = useGame()

/** Then each damaged building has a repair button of its own. */
const mendable = computed(
  () => !state.value.result && mayWorkIn(state.value, props.place, props.actor),
)

const moves = computed(() => {
  const { actor, place } = props
  const own = isSamePower(state.value, place.owner, actor.id)
  const hostile = !isFriendly(state.value, place, actor)
  const standing = standingBuildings(place)
  const all = [
    { kind: 'capture', sheet: 'capture-place', icon: Flag, fits: hostile },
    { kind: 'raid', sheet: 'raid-place', icon: Bomb, fits: hostile && standing.length > 0 },
    { kind: 'build', sheet: 'build', icon: Hammer, fits: own },
    {
      kind: 'repair',
      sheet: 'repair',
      icon: Wrench,
      fits: own && !mendable.value && standing.some(({ damage }) => damage > 0),
    },
    { kind: 'edit-place', sheet: 'edit-place', icon: Pencil, fits: true },
  ] as const
  return all.filter(({ kind, fits }) => fits && offers(state.value, kind))
})

function damageOf(building: BuildingKind): {
  number: 'damage'
  place: string
  building: BuildingKind
} {
  return { number: 'damage', place: props.place.id, building }
}
</script>

<template>
  <AppSheet
    :title="placeAndCityText(place, names)"
    :subtitle="heldPlaceText(state.rules, place, names)"
    :player="findById(state.players, place.owner)"
    :rule="state.rules.buildings ? 'damage' : 'capture'"
  >
    <ul v-if="place.buildings.length > 0" class="card rows">
      <li v-for="building in place.buildings" :key="building.kind" class="row job">
        <BuildingState
          :rules="rulesFor(state, place.owner)"
          :building="building"
          :mendable="mendable"
        />
        <IconButton
          v-if="!state.result"
          class="set"
          :icon="Pencil"
          :label="t('byHand.set', { number: numberLabel(damageOf(building.kind), state) })"
          @click="sheets.openSheet('set-number', damageOf(building.kind))"
        />
        <RepairButton class="mend" :player="actor" :place="place" :building="building" />
      </li>
    </ul>
    <p v-else-if="state.rules.buildings" class="card small">{{ t('places.bare') }}</p>
    <div
      v-if="place.kind === 'city' && offers(state, 'mark-supply') && !state.result"
      class="card rows"
    >
      <SwitchRow
        :model-value="place.cutOff"
        :title="t('phases.cutOff')"
        :detail="t('phases.cutOffDetail')"
        @update:model-value="
          (cutOff) =>
            actions.recordQuietly(() => ({ kind: 'mark-supply', place: place.id, cutOff }))
        "
      />
    </div>
    <template v-if="!state.result" #dock>
      <div class="tiles">
        <button
          v-for="move in moves"
          :key="move.kind"
          type="button"
          class="tile"
          @click="sheets.openSheet(move.sheet, { place: place.id })"
        >
          <component :is="move.icon" />{{ t(`actions.${move.kind}`) }}
        </button>
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
.job {
  flex-wrap: wrap;
  justify-content: end;
  gap: 4px;
}

.job > .building {
  flex-basis: 8rem;
}

.job > .mend {
  display: flex;
  flex-basis: 100%;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 6px;
  margin-bottom: 4px;
}

.set {
  margin-right: -10px;
}
</style>
