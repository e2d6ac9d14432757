<script setup lang="ts">
import { computed } from 'vue'
import type { Setup } from '@/core/model/setup'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import { changePlayer, TEAMS } from './setup-edits'

const setup = defineModel<Setup>({ required: true })
const names = computed(() => namesIn(setup.value))
const letters = computed(() =>
  Math.max(...setup.value.players.map(({ id }) => names.value.player(id).length)),
)
</script>

<template>
  <h2 class="heading">{{ t('setup.teams') }}</h2>
  <div class="card rows" :style="{ '--letters': letters }">
    <div v-for="player in setup.players" :key="player.id" class="row">
      <PlayerBadge :player="player" />
      <span class="row-title">{{ names.player(player.id) }}</span>
      <SegmentedChoice
        :model-value="player.side"
        :label="t('setup.teamOf', { player: names.player(player.id) })"
        :options="TEAMS"
        :text="(team) => team.toUpperCase()"
        @update:model-value="setup = changePlayer(setup, player.id, { side: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
  gap: 4px 8px;
}

/* Every name has the room of the longest, so that the rows wrap alike. */
.row-title {
  flex: 999 1 min(var(--letters) * 0.48em, 100% - 3rem);
}

.choice {
  flex-grow: 1;
}
</style>
