<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useKeeper } from '@/app/keeper'
import { provideGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { usePast } from '@/app/past'
import { showRulesOf } from '@/app/rules-in-view'
import type { Ledger } from '@/core/ledger/ledger'
import { findById } from '@/core/model/lists'
import { hasSections } from '@/core/model/ruleset'
import type { Copy } from '@/storage/copy'
import LibrarySheets from '../library/LibrarySheets.vue'
import GameBanner from './GameBanner.vue'
import GameHeader from './GameHeader.vue'
import GameSheets from './GameSheets.vue'
import { stayAwake } from './stay-awake'
import TabBar from './TabBar.vue'
import { TABS } from './tabs'

const props = defineProps<{ copy: Copy; ledger: Ledger; tab: string }>()
const keeper = useKeeper()
const overlays = useOverlays()
const { view } = usePast()
const { state } = provideGame(
  props.copy.copyId,
  () => props.ledger,
  view && { editing: view.to === 'edit' ? view.played.step.action : undefined },
)
showRulesOf(() => ({ rules: state.value.rules, setup: props.ledger.game.setup }))
stayAwake()

const tabs = computed(() => TABS.filter(({ needs }) => hasSections(state.value.rules, needs)))
/** A game with no table of turns opens on its score. */
const shown = computed(
  () =>
    findById(tabs.value, props.tab) ??
    findById(tabs.value, 'table') ??
    findById(tabs.value, 'score'),
)
</script>

<template>
  <div class="screen">
    <GameHeader :copy="copy" :rule="shown?.rule" />
    <GameBanner />
    <main v-if="!keeper.whole && shown?.needsHistory" class="body small" role="status">
      {{ t('game.readingHistory') }}
    </main>
    <component :is="shown?.component" v-else />
    <TabBar :tabs="tabs" :current="shown?.id" />
    <GameSheets />
    <LibrarySheets v-if="overlays.sheet" :copy="copy" />
  </div>
</template>
