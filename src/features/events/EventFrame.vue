<script setup lang="ts">
import { Maximize2, Minimize2, Timer, Trophy, Undo2, Users } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { findById } from '@/core/model/lists'
import { stayAwake } from '@/platform/stay-awake'
import type { EventRow } from '@/storage/events'
import { useSettings } from '@/stores/settings'
import type { EVENT_SHEET_NAMES } from '@/stores/sheet-names'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { deedText } from '@/text/sentences/events'
import { dotted } from '@/text/sentences/names'
import IconButton from '@/ui/buttons/IconButton.vue'
import TabBar from '@/ui/layout/TabBar.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import { sheet, SheetHost, type SheetList } from '@/widgets/sheets/sheet-host'
import AddEntrantsSheet from './AddEntrantsSheet.vue'
import ColumnSheet from './ColumnSheet.vue'
import EntrantSheet from './EntrantSheet.vue'
import EventTermsSheet from './EventTermsSheet.vue'
import EventView from './EventView.vue'
import { provideEvent } from './open-event'
import PlayersTab from './PlayersTab.vue'
import RoundTab from './RoundTab.vue'
import ScanResultSheet from './ScanResultSheet.vue'
import StandingsTab from './StandingsTab.vue'
import SwapSheet from './SwapSheet.vue'
import TableSheet from './TableSheet.vue'

const TABS = [
  { id: 'round', icon: Timer, component: RoundTab },
  { id: 'standings', icon: Trophy, component: StandingsTab },
  { id: 'players', icon: Users, component: PlayersTab },
] as const

const props = defineProps<{ stored: EventRow; page: string }>()
const router = useRouter()
const sheets = useSheets()
const settings = useSettings()
stayAwake(() => settings.keepAwake)

// Storage tells of a change a little after the write itself has.
const latest = shallowRef(props.stored)
watch(
  () => props.stored,
  (row) => row.item.changes.length >= latest.value.item.changes.length && (latest.value = row),
)
const { state, replayed, record } = provideEvent(latest)

const pathTo = (page: string): string =>
  `/event/${props.stored.id}${page === 'round' ? '' : `/${page}`}`
const isView = computed(() => props.page === 'view')
const undoLabel = computed(() => {
  const { done } = replayed.value
  return done ? t('game.undo', { what: deedText(done.deed, done.before) }) : t('common.undo')
})

const list: SheetList<typeof EVENT_SHEET_NAMES> = {
  'event-terms': () => sheet(EventTermsSheet, {}),
  'add-entrants': () => sheet(AddEntrantsSheet, {}),
  'scan-result': () => sheet(ScanResultSheet, {}),
  column: () =>
    sheet(ColumnSheet, { column: findById(state.value.columns, sheets.param('column')) }),
  entrant() {
    const entrant = findById(state.value.entrants, sheets.param('player'))
    return entrant && sheet(EntrantSheet, { entrant })
  },
  swap() {
    const [entrant, round] = [
      findById(state.value.entrants, sheets.param('player')),
      state.value.rounds.at(-1),
    ]
    return entrant && round && sheet(SwapSheet, { entrant, round })
  },
  'event-table'() {
    const round = Number(sheets.param('round'))
    const tables = state.value.rounds[round - 1]?.tables ?? []
    const table = tables.find(({ players }) => players.includes(sheets.param('player') ?? ''))
    return table && sheet(TableSheet, { round, table, number: tables.indexOf(table) + 1 })
  },
}
</script>

<template>
  <div class="screen" :class="{ wide: isView }">
    <ScreenHeader :title="state.terms.name" rule="unit-points">
      <template #subtitle>
        <p class="small">
          {{
            dotted(
              t('limit.points', { count: state.terms.limit }),
              t('event.playerCount', { count: state.entrants.length }),
            )
          }}
        </p>
      </template>
      <IconButton
        :icon="isView ? Minimize2 : Maximize2"
        :label="t(isView ? 'event.leaveView' : 'event.view')"
        @click="router.replace(pathTo(isView ? 'round' : 'view'))"
      />
      <IconButton
        v-if="!isView"
        :icon="Undo2"
        :label="undoLabel"
        :disabled="!replayed.done"
        @click="record({ kind: 'undo' })"
      />
    </ScreenHeader>
    <main class="pane">
      <EventView v-if="isView" />
      <template v-else>
        <component :is="findById(TABS, page)?.component" />
        <TabBar
          :label="t('event.tabs')"
          :tabs="TABS.map(({ id, icon }) => ({ id, icon, to: pathTo(id), text: t(`event.${id}`) }))"
          :current="page"
        />
      </template>
    </main>
    <SheetHost :list="list" />
  </div>
</template>

<style scoped>
.wide {
  max-width: none;
}
</style>
