<script setup lang="ts">
import { tracksPlacement } from '@/core/production/order'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { t, textIn } from '@/text/i18n'
import SwitchRow from '@/ui/fields/SwitchRow.vue'

/** The house rule, offered where a table would tire of placing. */
const actions = useGameActions()
const { state } = useGame()

function change(value: boolean): void {
  actions.recordTap({ kind: 'change-rules', changes: [{ setting: 'placement', value }] })
}
</script>

<template>
  <div class="card rows">
    <SwitchRow
      :model-value="tracksPlacement(state.rules)"
      :title="textIn('house.labels.*', 'placement')"
      :detail="t('buy.placementDetail')"
      @update:model-value="change"
    />
  </div>
</template>
