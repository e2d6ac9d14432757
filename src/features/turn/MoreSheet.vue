<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { unpaidGrants } from '@/core/economy/grants'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'
import GameOptionsRow from '@/widgets/menu-rows/GameOptionsRow.vue'
import HouseRulesRow from '@/widgets/menu-rows/HouseRulesRow.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { tilesUnderMore } from './action-tiles'
import ActionTiles from './ActionTiles.vue'
import ChecklistRow from './ChecklistRow.vue'
import GrantQuestion from './GrantQuestion.vue'

const sheets = useSheets()
const { state, playing } = useGame()
</script>

<template>
  <AppSheet :title="t('actions.more')" :player="playing">
    <div class="card rows">
      <ChecklistRow v-if="state.rules.blocks && state.turn.round === 1" />
      <HouseRulesRow :rules="state.rules" :table="state" />
      <ListRow
        :icon="Smartphone"
        :title="t('link.title')"
        :detail="t('link.detail')"
        @click="sheets.swapSheet('link')"
      />
      <GameOptionsRow />
    </div>
    <GrantQuestion
      v-for="grant in unpaidGrants(state)"
      :key="grant.id"
      :grant="grant"
      is-answered
    />
    <ActionTiles :tiles="tilesUnderMore(state)" />
  </AppSheet>
</template>
