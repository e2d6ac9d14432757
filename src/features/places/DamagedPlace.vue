<script setup lang="ts">
import { computed } from 'vue'
import type { Place } from '@/core/model/state'
import { mustWaitIn } from '@/core/places/ownership'
import { rulesFor } from '@/core/powers/technologies'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import HolderBadge from '@/widgets/places/HolderBadge.vue'
import BuildingIcons from './BuildingIcons.vue'
import BuildingState from './BuildingState.vue'
import IncomeCoin from './IncomeCoin.vue'
import { isHurt } from './place-filters'
import PlaceName from './PlaceName.vue'
import RepairButton from './RepairButton.vue'

const props = defineProps<{ place: Place }>()
const sheets = useSheets()
const { state, names, playing } = useGame()

const mustWait = computed(
  () => !!playing.value && mustWaitIn(state.value, props.place, playing.value),
)
</script>

<template>
  <div class="damaged">
    <button type="button" class="row" @click="sheets.openSheet('place', { place: place.id })">
      <PlaceName class="row-title name" :place="place" :name="names.place(place.id)" />
      <IncomeCoin class="dark" :rules="state.rules" :value="place.value" />
      <BuildingIcons :buildings="place.buildings.filter((each) => !isHurt(each))" />
      <HolderBadge class="owner" :table="state" :owner="place.owner" />
      <span class="unseen">{{ names.player(place.owner) }}</span>
    </button>
    <div v-for="building in place.buildings.filter(isHurt)" :key="building.kind" class="row job">
      <BuildingState :rules="rulesFor(state, place.owner)" :building="building" brief />
      <RepairButton :player="playing" :place="place" :building="building" />
    </div>
    <p v-if="mustWait" class="small wait">{{ t('repair.nextTurn') }}</p>
  </div>
</template>

<style scoped>
.damaged {
  position: relative;
  padding-bottom: 5px;
}

.row {
  flex-wrap: wrap;
  gap: 0 10px;
  min-height: var(--target);
  padding-block: 2px;
}

.name {
  flex: 1 1 6rem;
}

.dark.dark {
  background: var(--chosen);
  color: var(--on-chosen);
}

.owner {
  font-size: 0.75rem;
}

.wait {
  padding: 0 0 3px 34px;
}

.job {
  justify-content: end;
  gap: 4px 8px;
}

.job > .building {
  flex-basis: 9rem;
}
</style>
