<script setup lang="ts">
import { computed, onUnmounted, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { painted } from '@/platform/paint'
import { backUpGame } from '@/stores/backups'
import { useGameActions } from '@/stores/game-actions'
import { useGameList } from '@/stores/game-list'
import { restoreGame } from '@/stores/game-list-edits'
import { useInstallation } from '@/stores/installation'
import { tabPath, type TabId } from '@/stores/tab-paths'
import { useOpenGame } from '@/stores/open-game'
import { usePastView } from '@/stores/past-view'
import { t } from '@/text/i18n'
import ReloadButton from '@/ui/buttons/ReloadButton.vue'
import DeliveryButtons from '@/widgets/saving/DeliveryButtons.vue'
import MessageScreen from '@/widgets/screens/MessageScreen.vue'
import GameFrame from './GameFrame.vue'

const props = defineProps<{ copyId: string; tab?: TabId | '' }>()
const router = useRouter()
const installation = useInstallation()
const openGame = useOpenGame()
const past = usePastView()
const guard = useDoubleTapGuard()
const { close } = useGameActions()

/** Another game, or another moment of it, is drawn afresh. */
const view = computed(() => [openGame.playthrough?.copyId, past.view?.step, past.view?.to].join())

watch(
  () => props.copyId,
  (copyId) => openGame.open(copyId, !past.isWanted),
  { immediate: true },
)
watch(
  () => openGame.status,
  () => guard.raise(),
)
// Playing on from a damaged record makes a new playthrough, which has an address of its own.
watch(
  () => openGame.playthrough?.copyId,
  (now) => now && now !== props.copyId && router.replace(tabPath(now, props.tab || 'table')),
)
void painted().then(useGameList().refresh)
onUnmounted(close)
</script>

<template>
  <template v-if="openGame.status === 'open' && openGame.playthrough && openGame.ledger">
    <MessageScreen
      v-if="openGame.playthrough.deletedAt"
      :title="t('trouble.deleted.title')"
      :text="t('trouble.deleted.text', { name: openGame.playthrough.name })"
    >
      <button type="button" class="button" @click="restoreGame(copyId)">
        {{ t('library.restore') }}
      </button>
    </MessageScreen>
    <GameFrame
      v-else
      :key="view"
      :playthrough="openGame.playthrough"
      :ledger="past.view?.ledger ?? openGame.ledger"
      :tab="tab || 'table'"
    />
  </template>
  <MessageScreen
    v-else-if="openGame.status !== 'loading' && openGame.status !== 'open'"
    :title="t(`trouble.${openGame.status}.title`)"
    :text="t(`trouble.${openGame.status}.text`)"
  >
    <button
      v-if="openGame.status === 'newer' && installation.applyUpdate"
      type="button"
      class="button"
      @click="installation.applyUpdate"
    >
      {{ t('home.update') }}
    </button>
    <ReloadButton v-else-if="openGame.status === 'newer'" />
    <div v-else-if="openGame.status === 'failed'" class="pair">
      <button type="button" class="button" @click="openGame.open(copyId)">
        {{ t('app.tryAgain') }}
      </button>
      <ReloadButton />
    </div>
    <DeliveryButtons
      v-if="openGame.playthrough"
      @send="backUpGame(copyId, openGame.playthrough.name, $event)"
    />
  </MessageScreen>
</template>
