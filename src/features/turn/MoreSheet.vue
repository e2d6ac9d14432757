<script setup lang="ts">
import { unpaidGrants } from '@/core/economy/grants'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import ChecklistRow from '@/widgets/setup-rows/ChecklistRow.vue'
import HouseRulesRow from '@/widgets/setup-rows/HouseRulesRow.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { tilesUnderMore } from './action-tiles'
import ActionTiles from './ActionTiles.vue'
import GameOptionsRow from './GameOptionsRow.vue'
import GrantQuestion from './GrantQuestion.vue'

const { state, playing } = useGame()
</script>

<template>
  <AppSheet :title="t('actions.more')" :player="playing">
    <div class="card rows">
      <ChecklistRow v-if="state.rules.blocks && state.turn.round === 1" />
      <HouseRulesRow :rules="state.rules" :table="state" />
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
