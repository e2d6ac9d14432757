<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Player } from '@/core/model/state'
import type { RuleId } from '@/core/model/vocabulary'
import type { Playthrough } from '@/storage/playthrough'
import { useGame } from '@/stores/game-in-view'
import { useGameList } from '@/stores/game-list'
import { useOpenGame } from '@/stores/open-game'
import { useUndo } from '@/stores/undo'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import IconButton from '@/ui/buttons/IconButton.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import { headingOf } from './game-heading'

/** About as many letters as fit on one line of a phone's header. */
const LINE = 34

const props = defineProps<{
  playthrough: Playthrough
  rule?: RuleId
  hidesRedo?: boolean
  /** The player whose own screen this is, while another plays. */
  seat?: Player
}>()
const undoing = useUndo()
const openGame = useOpenGame()
const gameList = useGameList()
const { ledger, state, playing } = useGame()

const heading = computed(() => headingOf(state.value, props.playthrough.name, props.seat))
/** Who plays the power, or else the game's name, leads the line if there is room for it. */
const lead = computed(() => {
  const { title, stage } = heading.value
  const name = (props.seat ?? playing.value)?.playedBy ?? props.playthrough.name
  return name !== title && dotted(name, stage, t('game.saved')).length <= LINE ? name : undefined
})

const reach = computed(() => undoing.reach(ledger.value))
const undoLabel = computed(() =>
  reach.value.undo === undefined ? t('common.undo') : t('game.undo', { what: reach.value.undo }),
)
</script>

<template>
  <ScreenHeader :title="heading.title" :page-title="playthrough.name" :rule="rule">
    <template #subtitle>
      <p class="small progress">
        <span v-if="lead" class="lead">{{ lead }} · </span>
        <template v-if="heading.stage">{{ heading.stage }} · </template>
        <span :class="{ 'bad strong': openGame.saveState === 'failed' }">{{
          t(`game.${gameList.isInMemory ? 'failed' : openGame.saveState}`)
        }}</span>
      </p>
    </template>
    <slot />
    <IconButton
      v-if="reach.redo !== undefined && !hidesRedo"
      :icon="Redo2"
      :label="t('game.redo', { what: reach.redo })"
      @click="undoing.redo"
    />
    <IconButton
      :icon="Undo2"
      :label="undoLabel"
      :disabled="reach.undo === undefined"
      @click="undoing.undo"
    />
  </ScreenHeader>
</template>

<style scoped>
.progress > :last-child {
  white-space: nowrap;
}

@container (max-width: 22em) {
  .lead {
    display: none;
  }
}
</style>
