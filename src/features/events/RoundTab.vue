<script setup lang="ts">
import { Coffee, ScanLine, Shuffle, UserPlus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { pairRound } from '@/core/events/pairing'
import { unseatedIn, withLateSeated } from '@/core/events/seating'
import { drawLot } from '@/platform/random'
import { useSheets } from '@/stores/sheets'
import { listText, numberText, t } from '@/text/i18n'
import { pairingRows, pairingsText } from '@/text/sentences/events'
import { dotted } from '@/text/sentences/names'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import MissionChoice from '@/widgets/units/MissionChoice.vue'
import EventLid from './EventLid.vue'
import ExportTiles from './ExportTiles.vue'
import { useEvent } from './open-event'
import PairButton from './PairButton.vue'

import TableRow from './TableRow.vue'

const sheets = useSheets()
const { state, nameOf, record } = useEvent()

const number = ref(state.value.rounds.length)
watch(
  () => state.value.rounds.length,
  (latest) => (number.value = latest),
)
const round = computed(() => state.value.rounds[number.value - 1])
const isLatest = computed(() => number.value === state.value.rounds.length)
const late = computed(() =>
  round.value && isLatest.value ? unseatedIn(state.value, round.value) : [],
)
const isUnplayed = computed(
  () => isLatest.value && round.value?.tables.every(({ result }) => !result),
)

const title = computed(() =>
  t('event.roundOfEvent', { name: state.value.terms.name, round: number.value }),
)
</script>

<template>
  <div class="body">
    <template v-if="round">
      <EventLid v-if="isLatest" class="top screen-only" has-controls />
      <h2 class="display print-only">
        {{ dotted(t('event.roundNumber', { round: number }), round.mission?.name) }}
      </h2>
      <SegmentedChoice
        v-if="state.rounds.length > 1"
        v-model="number"
        class="screen-only"
        :label="t('event.round')"
        :options="state.rounds.map((_, at) => at + 1)"
        :text="(each) => t('event.roundNumber', { round: each })"
      />
      <MissionChoice
        class="screen-only"
        :model-value="round.mission"
        @update:model-value="record({ kind: 'mission', round: number, mission: $event })"
      />
      <p v-if="round.mission && round.mission.limit !== state.terms.limit" class="small">
        {{ t('event.ownLimit', { limit: numberText(state.terms.limit) }) }}
      </p>
      <div v-if="late.length > 0" class="card rows screen-only">
        <ListRow
          :icon="UserPlus"
          :title="t('event.seatLate', { names: listText(late.map(({ name }) => name)) })"
          :detail="t('event.seatLateDetail')"
          @click="record(withLateSeated(state, round))"
        />
      </div>
      <TableRow
        v-for="(table, at) in round.tables"
        :key="at"
        :round="number"
        :number="at + 1"
        :table="table"
        @click="
          sheets.openSheet('event-table', { round: String(number), player: table.players[0] })
        "
      />
      <div v-if="round.bye" class="card rows">
        <ListRow
          :icon="Coffee"
          :title="t('event.hasBye', { name: nameOf(round.bye) })"
          :detail="t('event.byeDetail')"
          @click="isLatest && sheets.openSheet('swap', { player: round.bye })"
        />
      </div>
      <div v-if="isUnplayed" class="card rows screen-only">
        <ListRow
          :icon="Shuffle"
          :title="t('event.pairAgain')"
          :detail="t('event.pairAgainDetail')"
          @click="record(pairRound(state, number, drawLot))"
        />
      </div>
      <ExportTiles
        :title="title"
        :text="() => pairingsText(state, number)"
        :rows="() => pairingRows(state, number)"
      />
    </template>
    <div v-else class="card stack">
      <h2 class="display">{{ t('event.notPaired') }}</h2>
      <p>{{ t('event.notPairedText') }}</p>
      <button type="button" class="button" @click="sheets.openSheet('add-entrants')">
        <UserPlus :size="18" />{{ t('event.addPlayers') }}
      </button>
    </div>
  </div>
  <div class="dock">
    <button
      v-if="state.rounds.some(({ tables }) => tables.some(({ result }) => !result))"
      type="button"
      class="button primary"
      @click="sheets.openSheet('scan-result')"
    >
      <ScanLine :size="20" />{{ t('event.scanResult') }}
    </button>
    <PairButton v-else />
  </div>
</template>

<style scoped>
.body {
  flex-basis: 0;
  gap: 6px;
}

.top {
  margin: -8px calc(-1 * var(--margin)) 0;
}
</style>
