<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useLibrary } from '@/app/library'
import { useGame } from '@/app/open-game'
import { useSession } from '@/app/session'
import { redoText, undoText } from '@/app/words/undo'
import { standingText } from '@/app/words/standing'
import type { RuleId } from '@/core/model/vocabulary'
import { standingOf } from '@/core/readings/standing'
import type { Copy } from '@/storage/copy'
import IconButton from '@/ui/IconButton.vue'
import ScreenHeader from '@/ui/ScreenHeader.vue'

defineProps<{ copy: Copy; rule?: RuleId }>()
const session = useSession()
const library = useLibrary()
const { ledger, state } = useGame()

const undoLabel = computed(() =>
  ledger.value.done ? t('game.undo', { what: undoText(ledger.value) }) : t('common.undo'),
)
</script>

<template>
  <ScreenHeader :title="copy.name" :rule="rule">
    <template #subtitle>
      <p class="small progress">
        <span>{{ state.result ? t('game.over') : standingText(standingOf(state)) }}</span>{{ ' ' }}
        <span :class="{ 'bad strong': session.saveState === 'failed' }">
          · {{ t(`game.${library.isInMemory ? 'failed' : session.saveState}`) }}
        </span>
      </p>
    </template>
    <slot />
    <IconButton
      v-if="ledger.undone"
      :icon="Redo2"
      :label="t('game.redo', { what: redoText(ledger) })"
      @click="session.redo"
    />
    <IconButton :icon="Undo2" :label="undoLabel" :disabled="!ledger.done" @click="session.undo" />
  </ScreenHeader>
</template>

<style scoped>
.progress > :last-child {
  white-space: nowrap;
}
</style>
