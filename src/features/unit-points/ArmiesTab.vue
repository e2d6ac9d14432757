<script setup lang="ts">
import { Plus, Ruler } from '@lucide/vue'
import { computed } from 'vue'
import { sidesOf } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'
import GameOptionsRow from '@/widgets/menu-rows/GameOptionsRow.vue'
import HouseRulesRow from '@/widgets/menu-rows/HouseRulesRow.vue'
import FinishedDock from '@/widgets/report/FinishedDock.vue'
import OverLimitWarnings from '@/widgets/score/OverLimitWarnings.vue'
import SideArmies from './SideArmies.vue'

const sheets = useSheets()
const { state } = useGame()

const next = computed(() => {
  const { players, armies } = state.value
  const unarmed = players.find(({ id }) => armies.every(({ player }) => player !== id))
  return (unarmed ?? players[0])?.id ?? ''
})
</script>

<template>
  <div class="body">
    <OverLimitWarnings v-if="!state.result" />
    <SideArmies v-for="side in sidesOf(state)" :key="side" :side="side" />
    <div class="card rows">
      <ListRow
        :icon="Ruler"
        :title="t('calculator.limit')"
        :detail="t(state.limitAgreed ? 'limit.agreed' : 'limit.unagreed')"
        :figure="numberText(state.rules.unitPoints?.pointLimit ?? 0)"
        @click="sheets.openSheet('limit')"
      /><HouseRulesRow :rules="state.rules" :table="state" /><GameOptionsRow />
    </div>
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
