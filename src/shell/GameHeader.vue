<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { RuleId } from '@/core/model/vocabulary'
import type { Playthrough } from '@/storage/playthrough'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useGameList } from '@/stores/game-list'
import { useOpenGame } from '@/stores/open-game'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { redoText, undoText } from '@/text/sentences/undo'
import IconButton from '@/ui/buttons/IconButton.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import { headingOf } from './game-heading'

/** About as many letters as fit on one line of a phone's header. */
const LINE = 34

const props = defineProps<{ playthrough: Playthrough; rule?: RuleId }>()
const actions = useGameActions()
const openGame = useOpenGame()
const gameList = useGameList()
const { ledger, state, playing } = useGame()

const heading = computed(() => headingOf(state.value, props.playthrough.name))
/** Who plays the power, or else the game's name, leads the line if there is room for it. */
const subtitle = computed(() => {
  const { title, stage } = heading.value
  const lead = playing.value?.playedBy ?? props.playthrough.name
  const fits = lead !== title && dotted(lead, stage, t('game.saved')).length <= LINE
  return dotted(fits && lead, stage)
})

const undoLabel = computed(() =>
  ledger.value.done ? t('game.undo', { what: undoText(ledger.value) }) : t('common.undo'),
)
</script>

<template>
  <ScreenHeader :title="heading.title" :page-title="playthrough.name" :rule="rule">
    <template #subtitle>
      <p class="small progress">
        <template v-if="subtitle">{{ subtitle }} · </template>
        <span :class="{ 'bad strong': openGame.saveState === 'failed' }">{{
          t(`game.${gameList.isInMemory ? 'failed' : openGame.saveState}`)
        }}</span>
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
