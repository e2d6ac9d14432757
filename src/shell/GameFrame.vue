<script setup lang="ts">
import { Maximize2, Minimize2 } from '@lucide/vue'
import { useMediaQuery } from '@vueuse/core'
import { computed, defineAsyncComponent, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import type { Ledger } from '@/core/ledger/ledger'
import { playersAsNamed } from '@/core/ledger/rematch'
import { findById } from '@/core/model/lists'
import { hasSections } from '@/core/model/ruleset'
import GameMenuSheets from '@/features/home/GameMenuSheets.vue'
import TableView from '@/features/turn/TableView.vue'
import { stayAwake } from '@/platform/stay-awake'
import type { Playthrough } from '@/storage/playthrough'
import { computedData } from '@/stores/computed-data'
import { provideGame } from '@/stores/game-in-view'
import { useLastPointLimit } from '@/stores/last-point-limit'
import { useNotice } from '@/stores/notice'
import { useOpenLink } from '@/stores/open-link'
import { tabPath } from '@/stores/tab-paths'
import { useOpenGame } from '@/stores/open-game'
import { usePastView } from '@/stores/past-view'
import { showRulesOf } from '@/stores/rules-in-view'
import { useSettings } from '@/stores/settings'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'
import { SheetHost } from '@/widgets/sheets/sheet-host'
import { gameSheets } from './game-sheets'
import GameBanners from './GameBanners.vue'
import GameHeader from './GameHeader.vue'
import TabBar from '@/ui/layout/TabBar.vue'
import { labelOf, ruleOf, TABS } from './tabs'

const LinkBar = defineAsyncComponent(() => import('./LinkBar.vue'))
const SeatTab = defineAsyncComponent(() => import('@/features/turn/SeatTab.vue'))

const props = defineProps<{ playthrough: Playthrough; ledger: Ledger; tab: string }>()
const router = useRouter()
const notice = useNotice()
const openGame = useOpenGame()
const { view } = usePastView()
const game = provideGame(
  props.playthrough.copyId,
  () => props.ledger,
  view && { editing: view.to === 'edit' ? view.played.step.action : undefined },
)
const { copyId, state, playing } = game
const sheetList = gameSheets(game)
showRulesOf(() => {
  const { setup } = props.ledger.game
  const players = playersAsNamed(props.ledger)
  return { rules: state.value.rules, setup: { ...setup, players }, state: state.value }
})
const settings = useSettings()
stayAwake(() => settings.keepAwake)

const lastLimit = useLastPointLimit()
watchEffect(() => {
  const { rules, limitAgreed, result } = state.value
  if (rules.armies && rules.unitPoints && limitAgreed && !result && !view)
    lastLimit.value = rules.unitPoints.pointLimit
})

const isTablet = useMediaQuery('screen and (min-width: 46em) and (min-height: 36em)')
const isView = computed(() => props.tab === 'view')

const tabs = computed(() => TABS.filter(({ needs }) => hasSections(state.value.rules, needs)))
/** A game with no table of turns opens on its score. */
const home = computed(() => findById(tabs.value, 'table') ?? findById(tabs.value, 'score'))
/** On a tablet that one stays in view, and the bar chooses what is beside it. */
const choices = computed(() => tabs.value.filter((tab) => !isTablet.value || tab !== home.value))
const chosen = computed(
  () => findById(choices.value, props.tab) ?? (isTablet.value ? choices.value.at(-1) : home.value),
)
const panes = computed(() => (isTablet.value ? [home.value, chosen.value] : [chosen.value]))
const bar = computedData(() =>
  choices.value.map((tab) => ({
    id: tab.id,
    to: tabPath(copyId, tab.id),
    icon: tab.icon,
    text: labelOf(tab, state.value),
  })),
)
const asked = computed(() => findById(tabs.value, props.tab) ?? home.value)

const link = useOpenLink()
const seat = computed(() =>
  !view && !isView.value && playing.value && panes.value.some((pane) => pane?.id === 'table')
    ? link.waitingSeat
    : undefined,
)
</script>

<template>
  <div
    class="screen in-colour"
    :class="{ wide: isTablet || isView }"
    :data-colour="(seat ?? playing)?.colour"
  >
    <!-- On a phone a fifth button would squeeze the title. -->
    <GameHeader
      :playthrough="playthrough"
      :seat="seat"
      :hides-redo="isView && !isTablet"
      :rule="asked && ruleOf(asked, state)"
    >
      <IconButton
        v-if="isTablet || isView"
        :icon="isView ? Minimize2 : Maximize2"
        :label="t(isView ? 'game.leaveView' : 'game.view')"
        @click="router.replace(tabPath(copyId, isView ? 'table' : 'view'))"
      />
    </GameHeader>
    <LinkBar v-if="link.view && !view" :view="link.view" />
    <GameBanners />
    <main class="panes">
      <div v-if="isView" class="pane"><TableView /></div>
      <div
        v-for="pane in isView ? [] : panes"
        :key="pane === chosen ? 'chosen' : 'home'"
        class="pane"
        :class="{ 'screen-only': pane !== asked }"
      >
        <p v-if="!openGame.withHistory && pane?.needsHistory" class="body small" role="status">
          {{ t('game.readingHistory') }}
        </p>
        <SeatTab v-else-if="seat && pane?.id === 'table'" :key="seat.id" :player="seat" />
        <component :is="pane?.component" v-else />
        <TabBar
          v-if="pane === chosen"
          :label="t('game.tabs')"
          :tabs="bar"
          :current="chosen?.id"
          @click="notice.dismiss()"
        />
      </div>
    </main>
    <SheetHost :list="sheetList" />
    <GameMenuSheets :playthrough="playthrough" />
  </div>
</template>

<style scoped>
.wide {
  max-width: 90rem;
}

.pane + .pane {
  border-left: 1px solid var(--line);
}
</style>
