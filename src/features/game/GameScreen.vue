<script setup lang="ts">
import { computed, onUnmounted, watch } from 'vue'
import { useRouter } from 'vue-router'
import { backUpGame } from '@/app/backups'
import { t } from '@/app/i18n'
import { useInstallation } from '@/app/installation'
import { useKeeper } from '@/app/keeper'
import { useLibrary } from '@/app/library'
import { usePast } from '@/app/past'
import { useSession } from '@/app/session'
import { restoreGame } from '@/app/shelving'
import { useTapShield } from '@/app/tap-shield'
import MessageScreen from '@/ui/MessageScreen.vue'
import ReloadButton from '@/ui/ReloadButton.vue'
import DeliveryButtons from '../backups/DeliveryButtons.vue'
import GameFrame from './GameFrame.vue'

const props = defineProps<{ copyId: string; tab?: string }>()
const router = useRouter()
const installation = useInstallation()
const keeper = useKeeper()
const past = usePast()
const shield = useTapShield()
const { close } = useSession()

/** Another game, or another moment of it, is drawn afresh. */
const view = computed(() => [keeper.copy?.copyId, past.view?.step, past.view?.to].join())

watch(
  () => props.copyId,
  (copyId) => keeper.open(copyId, !past.isWanted),
  { immediate: true },
)
watch(() => keeper.status, shield.raise)
// Playing on from a damaged record makes a new copy, which has an address of its own.
watch(
  () => keeper.copy?.copyId,
  (now, before) =>
    now &&
    before === props.copyId &&
    router.replace(`/game/${now}${props.tab ? `/${props.tab}` : ''}`),
)
void useLibrary().refresh()
onUnmounted(close)
</script>

<template>
  <template v-if="keeper.status === 'open' && keeper.copy && keeper.ledger">
    <MessageScreen
      v-if="keeper.copy.deletedAt"
      :title="t('trouble.deleted.title')"
      :text="t('trouble.deleted.text', { name: keeper.copy.name })"
    >
      <button type="button" class="button" @click="restoreGame(copyId)">
        {{ t('library.restore') }}
      </button>
    </MessageScreen>
    <GameFrame
      v-else
      :key="view"
      :copy="keeper.copy"
      :ledger="past.view?.ledger ?? keeper.ledger"
      :tab="tab || 'table'"
    />
  </template>
  <MessageScreen
    v-else-if="keeper.status !== 'loading'"
    :title="t(`trouble.${keeper.status}.title`)"
    :text="t(`trouble.${keeper.status}.text`)"
  >
    <button
      v-if="keeper.status === 'newer' && installation.applyUpdate"
      type="button"
      class="button"
      @click="installation.applyUpdate"
    >
      {{ t('home.update') }}
    </button>
    <ReloadButton v-else-if="keeper.status === 'newer'" />
    <div v-else-if="keeper.status === 'failed'" class="pair">
      <button type="button" class="button" @click="keeper.open(copyId)">
        {{ t('app.tryAgain') }}
      </button>
      <ReloadButton />
    </div>
    <DeliveryButtons v-if="keeper.copy" @send="backUpGame(copyId, keeper.copy.name, $event)" />
  </MessageScreen>
</template>
