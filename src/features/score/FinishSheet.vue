<script setup lang="ts">
import { ShieldHalf } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { sum } from '@/core/model/lists'
import ListRow from '@/ui/ListRow.vue'
import LimitCard from '../battle/LimitCard.vue'
import ActionSheet from '../game/ActionSheet.vue'
import SideScores from './SideScores.vue'
import VerdictCard from './VerdictCard.vue'

const overlays = useOverlays()
const { state } = useGame()
const halved = computed(() =>
  sum(state.value.tallies, ({ loss, count }) => (loss === 'half' ? count : 0)),
)
</script>

<template>
  <ActionSheet
    :title="t('score.finish')"
    :subtitle="t('score.finishDetail')"
    rule="ending"
    preview="none"
    :action="state.limitAgreed ? { kind: 'finish' } : null"
    :label="t('score.commit')"
  >
    <VerdictCard closing />
    <SideScores v-if="state.rules.armies" scored-only />
    <template #dock><LimitCard /></template>
    <div v-if="state.rules.blocks && state.rules.unitPoints" class="card rows">
      <ListRow
        :icon="ShieldHalf"
        :title="t('losses.title-half')"
        :detail="t('score.counted', { count: halved })"
        @click="overlays.openSheet('count', { loss: 'half', then: 'back' })"
      />
    </div>
  </ActionSheet>
</template>
