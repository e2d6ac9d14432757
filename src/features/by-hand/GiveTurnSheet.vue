<script setup lang="ts">
import { ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import ActionSheet from '../game/ActionSheet.vue'

const { state, names } = useGame()
const player = ref(state.value.turn.player)
</script>

<template>
  <ActionSheet
    :title="t('byHand.whoseGo')"
    :subtitle="t('byHand.whoseGoDetail')"
    rule="turn"
    :action="player ? { kind: 'give-turn', player } : null"
    :label="t('byHand.commit')"
  >
    <SegmentedChoice
      v-model="player"
      :label="t('byHand.whoseGo')"
      :options="state.players.map(({ id }) => id)"
      :text="names.player"
    />
  </ActionSheet>
</template>
