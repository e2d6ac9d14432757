<script setup lang="ts">
import { EllipsisVertical, Pencil, Plus, Ruler, Trash } from '@lucide/vue'
import { computed } from 'vue'
import { armyCost } from '@/core/queries/armies'
import { scoringUnits } from '@/core/unit-points/scoring-units'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { armySizeText } from '@/text/sentences/army-units'
import IconButton from '@/ui/buttons/IconButton.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import FinishedDock from '@/widgets/report/FinishedDock.vue'
import HouseRulesRow from '@/widgets/setup-rows/HouseRulesRow.vue'

const sheets = useSheets()
const actions = useGameActions()
const { state, names } = useGame()

const seats = computed(() =>
  state.value.players.map((player) => ({
    player,
    armies: state.value.armies.filter((army) => army.player === player.id),
  })),
)
const next = computed(
  () => (seats.value.find(({ armies }) => armies.length === 0) ?? seats.value[0])?.player.id ?? '',
)
</script>

<template>
  <div class="body">
    <div class="card rows">
      <ListRow
        :icon="Ruler"
        :title="t('calculator.limit')"
        :detail="t(state.limitAgreed ? 'limit.agreed' : 'limit.unagreed')"
        :figure="numberText(state.rules.unitPoints?.pointLimit ?? 0)"
        @click="sheets.openSheet('limit')"
      /><HouseRulesRow :rules="state.rules" :table="state" /><ListRow
        :icon="EllipsisVertical"
        :title="t('table.options')"
        :detail="t('table.optionsDetail')"
        @click="sheets.openSheet('game')"
      />
    </div>
    <ul
      v-for="{ player, armies } in seats"
      :key="player.id"
      class="card rows"
      :aria-label="names.player(player.id)"
    >
      <li class="row">
        <PlayerBadge :player="player" />
        <span class="grow">
          <span class="display">{{ names.player(player.id) }}</span>
          <span v-if="armies.length === 0" class="small">{{ t('armies.noneYet') }}</span>
        </span>
        <IconButton
          v-if="!state.result"
          :icon="Pencil"
          :label="t('books.rename', { player: names.player(player.id) })"
          @click="sheets.openSheet('rename-player', { player: player.id })"
        />
      </li>
      <li v-for="army in armies" :key="army.id" class="row army">
        <span class="grow">
          <span class="strong">{{ names.of(army.name) }}</span>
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
    </ul>
    <p class="small">{{ t('armies.ownCopy') }}</p>
  </div>
  <FinishedDock v-if="state.result" />
  <div v-else class="dock">
    <button
      type="button"
      class="button primary"
      @click="sheets.openSheet('add-army', { player: next })"
    >
      <Plus :size="20" />{{ t('armies.add') }}
    </button>
  </div>
</template>

<style scoped>
.card > .row:has(.icon-button) {
  width: calc(100% + 8px);
}

.army {
  gap: 4px;
}
</style>
