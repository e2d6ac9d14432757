<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { RuleId } from '@/core/model/vocabulary'
import { standingOf } from '@/core/queries/standing'
import type { Playthrough } from '@/storage/playthrough'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useGameList } from '@/stores/game-list'
import { useOpenGame } from '@/stores/open-game'
import { t } from '@/text/i18n'
import { standingText } from '@/text/sentences/standing'
import { redoText, undoText } from '@/text/sentences/undo'
import IconButton from '@/ui/buttons/IconButton.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'

defineProps<{ playthrough: Playthrough; rule?: RuleId }>()
const actions = useGameActions()
const openGame = useOpenGame()
const gameList = useGameList()
const { ledger, state } = useGame()

const undoLabel = computed(() =>
  ledger.value.done ? t('game.undo', { what: undoText(ledger.value) }) : t('common.undo'),
)
</script>

<template>
  <ScreenHeader :title="playthrough.name" :rule="rule">
    <template #subtitle>
      <p class="small progress">
        <span>{{ state.result ? t('game.over') : standingText(standingOf(state)) }}</span>{{ ' ' }}
        <span :class="{ 'bad strong': openGame.saveState === 'failed' }">
          · {{ t(`game.${gameList.isInMemory ? 'failed' : openGame.saveState}`) }}
        </span>
      </p>
    </template>
    <slot />
    <IconButton
      v-if="ledger.undone"
      :icon="Redo2"
      :label="t('game.redo', { what: redoText(ledger) })"
      @click="actions.redo"
    />
    <IconButton :icon="Undo2" :label="undoLabel" :disabled="!ledger.done" @click="actions.undo" />
  </ScreenHeader>
</template>

<style scoped>
.progress > :last-child {
  white-space: nowrap;
}
</style>
