<script setup lang="ts">
import * as v from 'valibot'
import { useForm } from '@/stores/forms'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'

const { scope, state, names } = useGame()
const draftKey = `give-turn-${state.value.turn.serial}`
const player = useForm(scope, draftKey, v.object({ player: v.nullable(v.string()) }), () => ({
  player: state.value.turn.player,
})).field('player')
</script>

<template>
  <ActionSheet
    :title="t('byHand.whoseGo')"
    :subtitle="t('byHand.whoseGoDetail')"
    rule="turn"
    :action="player ? { kind: 'give-turn', player } : null"
    :label="t('byHand.commit')"
    :draft-key="draftKey"
  >
    <SegmentedChoice
      v-model="player"
      :label="t('byHand.whoseGo')"
      :options="state.players.map(({ id }) => id)"
      :text="names.player"
    />
  </ActionSheet>
</template>
