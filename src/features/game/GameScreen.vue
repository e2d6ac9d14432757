<script setup lang="ts">
import { onUnmounted, watch } from 'vue'
import { t } from '@/app/i18n'
import { useSession } from '@/app/session'
import { restoreGame } from '@/app/shelving'
import MessageScreen from '@/ui/MessageScreen.vue'
import GameFrame from './GameFrame.vue'

const props = defineProps<{ copyId: string; tab?: string }>()
const session = useSession()

watch(() => props.copyId, session.open, { immediate: true })
onUnmounted(session.close)
</script>

<template>
  <template v-if="session.status === 'open' && session.copy && session.ledger">
    <MessageScreen
      v-if="session.copy.deletedAt"
      :title="t('trouble.deleted.title')"
      :text="t('trouble.deleted.text', { name: session.copy.name })"
    >
      <button type="button" class="button" @click="restoreGame(copyId)">
        {{ t('library.restore') }}
      </button>
    </MessageScreen>
    <GameFrame
      v-else
      :key="copyId"
      :copy="session.copy"
      :ledger="session.ledger"
      :tab="tab || 'table'"
    />
  </template>
  <MessageScreen
    v-else-if="session.status !== 'loading'"
    :title="t(`trouble.${session.status}.title`)"
    :text="t(`trouble.${session.status}.text`)"
  />
</template>
