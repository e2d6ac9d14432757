<script setup lang="ts">
import { Skull } from '@lucide/vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { lossesScore } from '@/core/readings/races'
import ListRow from '@/ui/ListRow.vue'
import BattleAide from './BattleAide.vue'

const overlays = useOverlays()
const { scope, state } = useGame()
</script>

<template>
  <BattleAide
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
          @click="overlays.openSheet('block-lost', { types: revealed.join() })"
        />
      </div>
    </template>
  </BattleAide>
</template>
