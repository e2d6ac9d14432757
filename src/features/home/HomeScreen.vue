<script setup lang="ts">
import {
  Boxes,
  Crosshair,
  Dices,
  Globe,
  Hexagon,
  Layers,
  Scale,
  Settings,
  Swords,
  Users,
} from '@lucide/vue'
import { useDocumentVisibility, useLocalStorage, useTitle, whenever } from '@vueuse/core'
import { computed, watch, watchEffect } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { RULESET_IDS } from '@/core/model/vocabulary'
import { painted } from '@/platform/paint'
import { useGameList } from '@/stores/game-list'
import { useInstallation } from '@/stores/installation'
import { lazySheet, preload } from '@/stores/lazy-loading'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import InstallCard from '@/widgets/installing/InstallCard.vue'
import OfflineRetry from '@/widgets/installing/OfflineRetry.vue'
import RulesButton from '@/widgets/rule-links/RulesButton.vue'
import ContinueCard from './ContinueCard.vue'
import EarlierGames from './EarlierGames.vue'
import { sampleOf } from './sample-id'
import SampleGames from './SampleGames.vue'
import StorageFailedCard from './StorageFailedCard.vue'
import WelcomeCard from './WelcomeCard.vue'

const GameMenuSheets = lazySheet(() => import('./GameMenuSheets.vue'))

const ICONS = {
  'block-campaign': Layers,
  victory: Boxes,
  'global-1940': Globe,
  'unit-points': Crosshair,
}

useTitle(t('app.name'))
const router = useRouter()
const gameList = useGameList()
const sheets = useSheets()
const installation = useInstallation()

// A look at a sample does not take Continue from a real game.
const current = computed(() => {
  const underWay = gameList.games.filter(({ summary }) => summary?.progress.kind !== 'finished')
  return underWay.find((playthrough) => !sampleOf(playthrough)) ?? underWay[0]
})
const chosen = computed(() => gameList.games.find(({ copyId }) => copyId === sheets.param('game')))

// The card's room is kept while storage loads, so that nothing moves under a thumb.
const expectsGame = useLocalStorage('adjutant.game-under-way', false)
watchEffect(() => {
  if (gameList.status !== 'loading') expectsGame.value = current.value !== undefined
})

watch(useDocumentVisibility(), gameList.refresh, { immediate: true })

// By the time that a thumb reaches Continue, the game's code is ready.
whenever(current, () => painted().then(() => preload(router, '/game/any')), {
  immediate: true,
  once: true,
})
</script>

<template>
  <div class="screen">
    <header>
      <div class="grow">
        <h1>{{ t('app.name') }}</h1>
        <p class="small">{{ t('app.tagline') }}</p>
      </div>
      <RulesButton />
      <IconButton :icon="Settings" :label="t('app.settings')" @click="router.push('/settings')" />
    </header>
    <main class="body" :aria-busy="gameList.status === 'loading'">
      <div class="column">
        <StorageFailedCard />
        <p v-if="gameList.isInMemory" class="card bad" role="alert">{{ t('home.inMemory') }}</p>
        <div v-if="installation.applyUpdate" class="card row">
          <p class="grow">{{ t('home.updateReady') }}</p>
          <button type="button" class="button" @click="installation.applyUpdate">
            {{ t('home.update') }}
          </button>
        </div>
        <ContinueCard v-if="expectsGame" :playthrough="current" />
        <InstallCard v-else-if="installation.needsHomeScreen" />
        <WelcomeCard v-else />
        <SampleGames v-if="!expectsGame" class="card" />

        <h2 class="heading">{{ t('home.newGame') }}</h2>
        <div class="card rows">
          <ListRow
            v-for="id in RULESET_IDS"
            :key="id"
            :to="`/new/${id}`"
            :icon="ICONS[id]"
            :title="t(`rulesets.${id}`)"
            :detail="t(`rulesets.about.${id}`)"
          />
        </div>
      </div>
      <div class="column">
        <h2 class="heading">{{ t('home.withoutGame') }}</h2>
        <div class="tiles tools">
          <RouterLink to="/hex" class="tile"><Hexagon />{{ t('app.hex') }}</RouterLink>
          <RouterLink to="/aide" class="tile"><Swords />{{ t('app.aide') }}</RouterLink>
          <RouterLink to="/odds" class="tile"><Dices />{{ t('app.odds') }}</RouterLink>
          <RouterLink to="/verdict" class="tile"><Scale />{{ t('app.verdict') }}</RouterLink>
          <RouterLink to="/armies" class="tile"><Users />{{ t('app.armies') }}</RouterLink>
        </div>

        <EarlierGames
          v-if="gameList.games.some((playthrough) => playthrough !== current)"
          :games="gameList.games"
          :current="current"
        />
        <SampleGames v-if="expectsGame" class="card" />
        <InstallCard v-if="expectsGame || !installation.needsHomeScreen" />
      </div>
      <p class="small footnote">
        {{ t(`home.offline-${installation.offline}`) }}
        <OfflineRetry />
        <RouterLink to="/about" class="link">{{ t('home.about') }}</RouterLink>
      </p>
    </main>
    <GameMenuSheets v-if="sheets.isOpen() && chosen" :playthrough="chosen" />
  </div>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  padding: 18px 6px 12px var(--gutter);
}

h1 {
  font: 600 min(2.5rem, 15vw) / 1.05 var(--display);
}

.tools {
  display: flex;
  flex-wrap: wrap;
}

.tools > * {
  flex: 1 1 max(5.5rem, 28%);
}

.column {
  display: grid;
  align-content: start;
  gap: 10px;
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
  font-size: inherit;
}

@container (min-width: 46em) {
  .screen {
    max-width: 64rem;
  }

  .body {
    display: grid;
    grid-template: max-content 1fr / 1fr 1fr;
    column-gap: 24px;
  }

  .footnote {
    grid-column: 1 / -1;
  }
}
</style>
