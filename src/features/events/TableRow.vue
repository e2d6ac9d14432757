<script setup lang="ts">
import { computed } from 'vue'
import type { EventTable } from '@/core/events/event'
import { lastMeeting } from '@/core/events/seating'
import { winnerOf } from '@/core/events/standings'
import { findById } from '@/core/model/lists'
import { t } from '@/text/i18n'
import { scoreText, tableOutcomeText } from '@/text/sentences/events'
import { shortened } from '@/text/sentences/names'
import { useEvent } from './open-event'

const props = defineProps<{ round: number; number: number; table: EventTable }>()
const { state } = useEvent()

const entrants = computed(() =>
  props.table.players.flatMap((id) => findById(state.value.entrants, id) ?? []),
)
const winner = computed(() => props.table.result && winnerOf(state.value.terms, props.table.result))
const met = computed(() => lastMeeting(state.value, props.round, props.table.players))
</script>

<template>
  <button type="button" class="card table-row" :class="{ open: !table.result }">
    <span class="number"
      ><span class="caption">{{ t('event.tableWord') }}</span>
      <span class="figure">{{ number }}</span></span
    >
    <span v-for="{ id, name, group, hasDropped } in entrants" :key="id" class="player">
      <span class="row-title" :class="{ accent: id === winner }">{{ name }}</span>
      <span class="small">{{ hasDropped && !table.result ? t('event.dropped') : group }}</span>
    </span>
    <span class="score">
      <span class="row-title">{{
        table.result ? scoreText(table.result) : t('setup.versus')
      }}</span>
      <span v-if="table.result" class="small">{{
        tableOutcomeText(state, table.result, shortened)
      }}</span>
      <span v-else-if="met" class="small strong bad">{{ t('event.rematch') }}</span>
    </span>
  </button>
</template>

<style scoped>
.table-row {
  display: grid;
  grid-template-columns: auto 1fr fit-content(34%) 1fr;
  align-items: center;
  gap: 6px;
  width: 100%;
  min-height: 58px;
  padding: 0 10px 0 0;
  overflow: hidden;
  break-inside: avoid;
}

.table-row > span {
  display: grid;
  grid-row: 1;
}

.number {
  align-content: center;
  align-self: stretch;
  min-width: 44px;
  padding: 4px;
  border-right: 1px solid var(--line);
}

.number .caption {
  color: inherit;
  font-size: 0.6875rem;
  letter-spacing: 0.04em;
}

.open .number {
  background: var(--chosen);
  color: var(--on-chosen);
}

/* A long word takes room from the other name before it is broken. */
.player {
  min-width: min-content;
  padding-block: 6px;
  overflow-wrap: break-word;
  text-align: start;
}

.player > * {
  min-width: auto;
  max-width: 28vw;
}

.player + .player > * {
  margin-left: auto;
}

.player + .player {
  grid-column: 4;
  text-align: end;
}

.score {
  grid-column: 3;
}

@container (max-width: 18em) {
  .table-row {
    grid-template-columns: auto minmax(0, 1fr);
  }

  .table-row > span:not(.number) {
    grid-area: auto / 2;
    text-align: start;
  }

  .table-row .player > * {
    min-width: 0;
    max-width: none;
    margin: 0;
    overflow-wrap: anywhere;
  }

  .table-row > .number {
    grid-row: 1 / 4;
  }
}

@media print {
  .table-row {
    min-height: 0;
  }

  .open .number {
    background: none;
    color: inherit;
  }
}
</style>
