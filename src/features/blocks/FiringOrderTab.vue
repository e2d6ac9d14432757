<script setup lang="ts">
import { Skull } from '@lucide/vue'
import { lossesScore } from '@/core/queries/races'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'
import FiringOrder from './FiringOrder.vue'

const sheets = useSheets()
const { scope, state } = useGame()
</script>

<template>
  <FiringOrder
    v-if="state.rules.blocks"
    :scope="scope"
    :rules="state.rules.blocks"
    :types="state.rules.production?.units ?? []"
  >
    <template v-if="lossesScore(state.rules) && !state.result" #losses="{ revealed }">
      <div class="card rows">
        <ListRow
          :icon="Skull"
          :title="t('aide.noteLosses')"
          :detail="t('aide.noteLossesDetail')"
          @click="sheets.openSheet('block-lost', { types: revealed.join() })"
        />
      </div>
    </template>
  </FiringOrder>
</template>
