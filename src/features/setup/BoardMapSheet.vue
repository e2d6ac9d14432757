<script setup lang="ts">
import { computed, ref } from 'vue'
import { findById } from '@/core/model/lists'
import { openingState } from '@/core/model/opening-state'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { playerToPlay } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { neutralityOf } from '@/core/places/ownership'
import { withHolder } from '@/core/queries/setup-changes'
import { frontWeights } from '@/core/queries/targets'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import WorldMap from '@/widgets/map/WorldMap.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { putPlace } from './setup-edits'

/** Copies the board: a tap gives a territory to the chosen power, or opens it if none is chosen. */
const props = defineProps<{ rules: Ruleset }>()
const setup = defineModel<Setup>({ required: true })
const sheets = useSheets()

const before = setup.value
const power = ref<Id>()
const names = computed(() => namesIn(setup.value))
const table = computed(() => openingState(props.rules, setup.value))
const first = playerToPlay(table.value)
const front = first && frontWeights(table.value, first)
const targets = new Set(
  before.places.flatMap((place) => (neutralityOf(place)?.kind === 'impassable' ? [] : place.id)),
)
const changed = computed(() =>
  setup.value.places.flatMap(({ id, owner }) =>
    owner === findById(before.places, id)?.owner ? [] : id,
  ),
)

/** A second tap gives it back. */
function tap(id: Id): void {
  const [place, was] = [findById(setup.value.places, id), findById(before.places, id)]
  if (!place || !was || !targets.has(id)) return
  if (!power.value) return sheets.openSheet('setup-place', { place: id, then: 'back' })
  const given =
    place.owner === power.value ? was : withHolder(props.rules, setup.value, place, power.value)
  setup.value = putPlace(setup.value, given)
}
</script>

<template>
  <AppSheet :title="t('takeOver.title')" rule="income" full @submit="sheets.closeSheet">
    <WorldMap
      v-bind="{ table, front, targets }"
      :outlined="changed"
      remember-as="set-up"
      @pick="tap"
    />
    <template #dock>
      <p class="small hint" role="status">
        {{ power ? t('takeOver.give', { player: names.player(power) }) : t('takeOver.hint') }}
      </p>
      <div class="tools" role="group" :aria-label="t('takeOver.tool')">
        <button
          v-for="player in setup.players"
          :key="player.id"
          type="button"
          class="tile"
          :aria-label="names.player(player.id)"
          :aria-pressed="player.id === power"
          @click="power = player.id"
        >
          <PlayerBadge :player="player" />
        </button>
        <button type="button" class="button edit" :aria-pressed="!power" @click="power = undefined">
          <ArtSymbol name="building-factory" :size="20" />{{ t('takeOver.buildings') }}
        </button>
      </div>
      <button class="button primary">{{ t('common.done') }}</button>
    </template>
  </AppSheet>
</template>

<style scoped>
.world-map {
  flex: 1 0 0;
  min-height: 45dvh;
}

.hint {
  min-height: 2.6em;
  align-content: center;
  text-align: center;
}

.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}

.tile {
  flex: 1 0 15%;
  min-width: var(--target);
  min-height: var(--target);
  padding: 2px;
  font-size: 16px;
}

.edit {
  flex: 4 1 9rem;
  min-height: var(--target);
  font-size: 1rem;
}
</style>
