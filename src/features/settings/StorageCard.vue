<script setup lang="ts">
import { ref } from 'vue'
import { askToPersist, isPersistent } from '@/platform/persistent-storage'
import { useGameList } from '@/stores/game-list'
import { useInstallation } from '@/stores/installation'
import { t } from '@/text/i18n'
import OfflineRetry from '@/widgets/installing/OfflineRetry.vue'

const installation = useInstallation()
const gameList = useGameList()
const persistent = ref<boolean>()
const asked = ref(false)
void isPersistent().then((answer) => (persistent.value = answer))

async function ask(): Promise<void> {
  persistent.value = await askToPersist()
  asked.value = true
}
</script>

<template>
  <div class="card rows">
    <div class="row">
      <p v-if="gameList.isInMemory" class="grow bad">{{ t('home.inMemory') }}</p>
      <p v-else class="grow" role="status">
        <span class="row-title">{{ t(`settings.persistent-${persistent ?? 'unknown'}`) }}</span>
        <span class="small">{{
          t(persistent ? 'settings.storage' : asked ? 'settings.refused' : 'settings.mayBeCleared')
        }}</span>
      </p>
      <button
        v-if="persistent === false && !gameList.isInMemory"
        type="button"
        class="button"
        @click="ask"
      >
        {{ t('settings.ask') }}
      </button>
    </div>
    <div class="row">
      <p class="grow row-title">
        {{
          installation.applyUpdate
            ? t('home.updateReady')
            : t(`home.offline-${installation.offline}`)
        }}
      </p>
      <button
        v-if="installation.applyUpdate"
        type="button"
        class="button"
        @click="installation.applyUpdate"
      >
        {{ t('home.update') }}
      </button>
      <OfflineRetry />
    </div>
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
  padding-block: 10px;
}

.grow {
  flex-basis: 10rem;
}

.button {
  flex: none;
}
</style>
