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
import { useDocumentVisibility, useLocalStorage, whenever } from '@vueuse/core'
import { computed, defineAsyncComponent, watch, watchEffect } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { t } from '@/app/i18n'
import { useInstallation } from '@/app/installation'
import { useLibrary } from '@/app/library'
import { useOverlays } from '@/app/overlays'
import { painted } from '@/app/paint'
import { preload } from '@/app/router'
import { RULESET_IDS } from '@/core/model/vocabulary'
import IconButton from '@/ui/IconButton.vue'
import ListRow from '@/ui/ListRow.vue'
import PagedRows from '@/ui/PagedRows.vue'
import RulesButton from '@/ui/RulesButton.vue'
import ContinueCard from './ContinueCard.vue'
import GameRow from './GameRow.vue'
import InstallCard from './InstallCard.vue'
import WelcomeCard from './WelcomeCard.vue'

const LibrarySheets = defineAsyncComponent(() => import('../library/LibrarySheets.vue'))

const ICONS = {
  'block-campaign': Layers,
  victory: Boxes,
  'global-1940': Globe,
  'unit-points': Crosshair,
}

const router = useRouter()
const library = useLibrary()
const overlays = useOverlays()
const installation = useInstallation()

const current = computed(() =>
  library.games.find(({ summary }) => summary?.progress.kind !== 'finished'),
)
const earlier = computed(() => library.games.filter((copy) => copy !== current.value))
const chosen = computed(() => library.games.find(({ copyId }) => copyId === overlays.param('game')))

// The card's room is kept while storage loads, so that nothing moves under a thumb.
const expectsGame = useLocalStorage('adjutant.game-under-way', false)
watchEffect(() => {
  if (library.status !== 'loading') expectsGame.value = current.value !== undefined
})

watch(useDocumentVisibility(), library.refresh, { immediate: true })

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
    <main class="body">
      <p v-if="library.status === 'failed'" class="card bad" role="alert">
        {{ t('home.noStorage') }}
      </p>
      <p v-if="library.isInMemory" class="card bad" role="alert">{{ t('home.inMemory') }}</p>
      <div v-if="installation.applyUpdate" class="card row">
        <p class="grow">{{ t('home.updateReady') }}</p>
        <button type="button" class="button" @click="installation.applyUpdate">
          {{ t('home.update') }}
        </button>
      </div>
      <ContinueCard v-if="expectsGame" :copy="current" />
      <InstallCard v-else-if="installation.needsHomeScreen" />
      <WelcomeCard v-else />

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

      <h2 class="heading">{{ t('home.withoutGame') }}</h2>
      <div class="tiles tools">
        <RouterLink to="/hex" class="tile"><Hexagon />{{ t('app.hex') }}</RouterLink>
        <RouterLink to="/aide" class="tile"><Swords />{{ t('app.aide') }}</RouterLink>
        <RouterLink to="/odds" class="tile"><Dices />{{ t('app.odds') }}</RouterLink>
        <RouterLink to="/verdict" class="tile"><Scale />{{ t('app.verdict') }}</RouterLink>
        <RouterLink to="/armies" class="tile"><Users />{{ t('app.armies') }}</RouterLink>
      </div>

      <template v-if="earlier.length > 0">
        <h2 class="heading">{{ t('home.earlier') }}</h2>
        <ul class="card rows">
          <PagedRows v-slot="{ item }" :items="earlier" :key-of="({ copyId }) => copyId" :page="20"
            ><GameRow :copy="item"
          /></PagedRows>
        </ul>
      </template>
      <InstallCard v-if="expectsGame || !installation.needsHomeScreen" />
      <p class="small footnote">{{ t(`home.offline-${installation.offline}`) }}</p>
    </main>
    <LibrarySheets v-if="overlays.sheet && chosen" :copy="chosen" />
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

.footnote {
  margin-top: auto;
  padding-top: 10px;
  text-align: center;
}
</style>
