<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useSession } from '@/app/session'
import { headline } from '@/app/words/headline'
import { standingText } from '@/app/words/standing'
import type { RuleId } from '@/core/model/vocabulary'
import { standingOf } from '@/core/readings/standing'
import type { Copy } from '@/storage/copy'
import IconButton from '@/ui/IconButton.vue'
import ScreenHeader from '@/ui/ScreenHeader.vue'

defineProps<{ copy: Copy; rule?: RuleId }>()
const session = useSession()
const { ledger, state } = useGame()

const undoLabel = computed(() => {
  const { done } = ledger.value
  return done ? t('game.undo', { what: headline(done.top, state.value) }) : t('common.undo')
})
</script>

<template>
  <ScreenHeader :title="copy.name" :rule="rule">
    <template #subtitle>
      <p class="small progress">
        <span class="clip">{{
          state.result ? t('game.over') : standingText(standingOf(state))
        }}</span>
        <span class="save" :class="{ 'bad strong': session.saveState === 'failed' }">
          · {{ t(`game.${session.saveState}`) }}
        </span>
      </p>
    </template>
    <IconButton :icon="Undo2" :label="undoLabel" :disabled="!ledger.done" @click="session.undo" />
  </ScreenHeader>
</template>

<style scoped>
.progress {
  display: flex;
  gap: 0.25em;
}

.save {
  flex: none;
}
</style>
