<script setup lang="ts">
import { Pencil, Trash } from '@lucide/vue'
import { computed } from 'vue'
import { colourOfSide } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { armyCost } from '@/core/queries/armies'
import { listedCostOf } from '@/core/queries/over-limit'
import { scoringUnits } from '@/core/unit-points/scoring-units'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { armySizeText } from '@/text/sentences/army-units'
import IconButton from '@/ui/buttons/IconButton.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import LimitMeter from './LimitMeter.vue'

const props = defineProps<{ side: Id }>()
const sheets = useSheets()
const actions = useGameActions()
const { state, names } = useGame()

const seats = computed(() =>
  state.value.players
    .filter(({ side }) => side === props.side)
    .map((player) => ({
      player,
      armies: state.value.armies.filter((army) => army.player === player.id),
    })),
)
const total = computed(() => listedCostOf(state.value, props.side))
</script>

<template>
  <ul
    class="card rows"
    :aria-label="names.side(side).side"
    :data-colour="colourOfSide(state, side)"
  >
    <template v-for="{ player, armies } in seats" :key="player.id">
      <li class="row">
        <PlayerBadge :player="player" />
        <span class="grow">
          <span class="display">{{ names.player(player.id) }}</span>
          <span v-if="armies.length === 0" class="small">{{ t('armies.noneYet') }}</span>
        </span>
        <IconButton
          v-if="!state.result"
          :icon="Pencil"
          :label="t('armies.renamePlayer', { player: names.player(player.id) })"
          @click="sheets.openSheet('rename-player', { player: player.id })"
        />
      </li>
      <li v-for="army in armies" :key="army.id" class="row army">
        <span class="grow">
          <span class="row-title">{{ names.of(army.name) }}</span>
          <span class="small">{{
            armySizeText(army.units.flatMap(scoringUnits).length, armyCost(army))
          }}</span>
        </span>
        <template v-if="!state.result">
          <button
            type="button"
            class="link"
            @click="sheets.openSheet('add-unit', { army: army.id })"
          >
            {{ t('review.addUnit') }}
          </button>
          <IconButton
            :icon="Trash"
            :label="t('score.remove', { title: names.of(army.name) })"
            @click="actions.recordTap({ kind: 'remove-army', army: army.id })"
          />
        </template>
      </li>
    </template>
    <li v-if="total > 0 && state.rules.unitPoints" class="used">
      <LimitMeter :total="total" :limit="state.rules.unitPoints.pointLimit" />
    </li>
  </ul>
</template>

<style scoped>
.row {
  padding-block: 3px;
}

.icon-button {
  margin-right: -8px;
}

.display {
  font-size: min(1.5rem, 9vw);
}

.army {
  flex-wrap: wrap;
  justify-content: end;
  gap: 0 4px;
}

.army .grow {
  flex-basis: 7rem;
}

.used {
  padding-block: 8px;
}
</style>
