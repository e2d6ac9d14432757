<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { useDocumentVisibility, useLocalStorage, useTitle, whenever } from '@vueuse/core'
import { computed, watch, watchEffect } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { painted } from '@/platform/paint'
import { useEventUnderWay } from '@/stores/event-under-way'
import { useExpectsGame } from '@/stores/expects-game'
import { useGameList } from '@/stores/game-list'
import { useInstallation } from '@/stores/installation'
import { lazySheet, preload } from '@/stores/lazy-loading'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'

import InstallCard from '@/widgets/installing/InstallCard.vue'
import OfflineRetry from '@/widgets/installing/OfflineRetry.vue'
import ContinueCard from './ContinueCard.vue'
import EarlierGames from './EarlierGames.vue'
import GameChoices from './GameChoices.vue'
import HomeLid from './HomeLid.vue'
import { sampleOf } from '@/stores/sample-id'
import SamplesAndTools from './SamplesAndTools.vue'
import StorageFailedCard from './StorageFailedCard.vue'

const GameMenuSheets = lazySheet(() => import('./GameMenuSheets.vue'))

useTitle(t('app.name'))
const router = useRouter()
const gameList = useGameList()
const sheets = useSheets()
const event = useEventUnderWay()
const installation = useInstallation()

// A look at a sample does not take Continue from a real game.
const current = computed(() => {
  const underWay = gameList.games.filter(({ summary }) => summary?.progress.kind !== 'finished')
  return underWay.find((playthrough) => !sampleOf(playthrough)) ?? underWay[0]
})
const chosen = computed(() => gameList.games.find(({ copyId }) => copyId === sheets.param('game')))

// Both are remembered from the last visit, so that nothing moves under a thumb as storage loads.
const expectsGame = useExpectsGame()
const hasPlayed = useLocalStorage('adjutant.has-played', expectsGame.value)
watchEffect(() => {
  if (gameList.status === 'loading') return
  expectsGame.value = current.value !== undefined
  hasPlayed.value = gameList.games.some((playthrough) => !sampleOf(playthrough))
})

watch(useDocumentVisibility(), gameList.refresh, { immediate: !import.meta.env.SSR })

// By the time that a thumb reaches Continue, the game's code is ready.
whenever(current, () => painted().then(() => preload(router, '/game/any')), {
  immediate: true,
  once: true,
})
</script>

<template>
  <div class="screen">
    <HomeLid :welcomes="!hasPlayed && !expectsGame" />
    <main :class="{ 'with-game': expectsGame }" :aria-busy="gameList.status === 'loading'">
      <ContinueCard v-if="expectsGame" :playthrough="current" />
      <div class="body">
        <StorageFailedCard />
        <p v-if="gameList.isInMemory" class="card bad" role="alert">{{ t('home.inMemory') }}</p>
        <div v-if="installation.applyUpdate" class="card row">
          <p class="grow">{{ t('home.updateReady') }}</p>
          <button type="button" class="button" @click="installation.applyUpdate">
            {{ t('home.update') }}
          </button>
        </div>
        <RouterLink v-if="event.id" :to="`/event/${event.id}`" class="button">
          <Trophy :size="20" />{{ t('home.eventUnderWay', { name: event.name }) }}
        </RouterLink>
        <InstallCard v-if="!expectsGame && installation.needsHomeScreen" />

        <h2 class="display">{{ t(expectsGame ? 'home.newGame' : 'home.whichGame') }}</h2>
        <GameChoices />
        <SamplesAndTools />
        <EarlierGames
          v-if="gameList.games.some((playthrough) => playthrough !== current)"
          :games="gameList.games"
          :current="current"
        />
        <InstallCard v-if="expectsGame || !installation.needsHomeScreen" />
        <p class="small footnote">
          {{ t(`home.offline-${installation.offline}`) }}
          <OfflineRetry />
          <RouterLink to="/about" class="link">{{ t('home.about') }}</RouterLink>
        </p>
      </div>
    </main>
    <GameMenuSheets v-if="sheets.isOpen() && chosen" :playthrough="chosen" />
  </div>
</template>

<style scoped>
/* Continue comes first, and lies under the thumb. */
main {
  display: flex;
  flex: 1 1 0;
  flex-direction: column-reverse;
  min-height: 0;
}

.with-game {
  --cover-shape: 5 / 3;
}

h2 {
  margin: 6px 4px 2px;
}

.footnote {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  column-gap: 14px;
  margin-top: auto;
  text-align: center;
}

.link {
  align-content: center;
  font-size: 0.9375rem;
}

/* Where there is little height, Continue scrolls with the rest. */
@container (max-height: 30em) {
  main {
    display: block;
    overflow-y: auto;
  }

  .body {
    overflow: visible;
  }
}

@container (min-width: 46em) {
  .screen {
    max-width: 64rem;
  }
}
</style>
