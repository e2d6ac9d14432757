<script setup lang="ts">
import { Plus, Star } from '@lucide/vue'
import { computed, ref } from 'vue'
import { MOST_COLUMNS } from '@/core/events/event'
import { standingsOf } from '@/core/events/standings'
import type { Id } from '@/core/model/values'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { rankedByText, standingRows, standingsText, tieBreakText } from '@/text/sentences/events'
import { dotted } from '@/text/sentences/names'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import ExportTiles from './ExportTiles.vue'
import { useEvent } from './open-event'
import OutcomeTiles from './OutcomeTiles.vue'
import PairButton from './PairButton.vue'

const sheets = useSheets()
const { state, nameOf, record } = useEvent()

const standings = computed(() => standingsOf(state.value))
const hasBegun = computed(() =>
  standings.value.some(({ played, score }) => played.length > 0 || score !== 0),
)
const roundsScored = computed(() =>
  Math.max(0, ...standings.value.map(({ played }) => played.at(-1)?.round ?? 0)),
)
const explained = ref<Id>()

function figuresOf(entrant: Id, points: number, opponents: number): string {
  const marks = state.value.columns.map(
    ({ name, marks: all }) => `${name} ${numberText(all.get(entrant) ?? 0)}`,
  )
  return dotted(
    `${t('event.points')} ${numberText(points)}`,
    `${t('event.opponents')} ${numberText(opponents)}`,
    ...marks,
  )
}
</script>

<template>
  <div class="body">
    <h2 class="display print-only">
      {{
        dotted(
          t('event.standings'),
          t('event.roundNumber', { round: state.rounds.length }),
          rankedByText(state, state.rankBy),
        )
      }}
    </h2>
    <SegmentedChoice
      v-if="state.columns.length > 0"
      class="screen-only"
      :model-value="state.rankBy"
      show-label
      :label="t('event.rankBy')"
      :options="['games', ...state.columns.map(({ id }) => id), 'sum']"
      :text="(by) => rankedByText(state, by)"
      @update:model-value="record({ kind: 'rank-by', by: $event })"
    />
    <p class="small legend">
      <span>{{ t('event.pointsFor', { ...state.terms }) }}</span>
      <span class="caption">{{ dotted(t('event.margin'), t('event.points')) }}</span>
    </p>
    <ol v-if="standings.length > 0" class="card rows">
      <li
        v-for="({ entrant, rank, played, margin, score, points, opponents }, at) in standings"
        :key="entrant.id"
      >
        <button
          type="button"
          class="row"
          :aria-expanded="explained === entrant.id"
          @click="explained = explained === entrant.id ? undefined : entrant.id"
        >
          <span class="rank" :data-rank="hasBegun && rank">{{ rank }}</span>
          <span class="grow">
            <span class="row-title">{{ entrant.name }}</span>
            <span class="small">{{
              dotted(entrant.group, entrant.hasDropped && t('event.dropped'))
            }}</span>
            <span class="small print-only">{{ figuresOf(entrant.id, points, opponents) }}</span>
          </span>
          <OutcomeTiles :played="played" :rounds="roundsScored" />
          <span class="small margin">{{ signedText(margin) }}</span>
          <span class="figure">{{ numberText(score) }}</span>
        </button>
        <div v-if="explained === entrant.id" class="why screen-only">
          <p v-for="line in tieBreakText(standings, at)" :key="line" class="strong">{{ line }}</p>
          <p v-for="each in played" :key="each.round" class="small">
            {{
              dotted(
                t('event.roundNumber', { round: each.round }),
                each.opponent
                  ? t(`event.against.${each.outcome}`, { name: nameOf(each.opponent) })
                  : t('event.bye'),
                signedText(each.margin),
              )
            }}
          </p>
          <p class="small">
            {{ figuresOf(entrant.id, points, opponents) }}
          </p>
        </div>
      </li>
    </ol>
    <div class="card rows screen-only">
      <ListRow
        v-for="{ id, name, marks } in state.columns"
        :key="id"
        :icon="Star"
        :title="name"
        :detail="t('event.marked', { count: marks.size })"
        @click="sheets.openSheet('column', { column: id })"
      />
      <ListRow
        v-if="state.columns.length < MOST_COLUMNS"
        :icon="Plus"
        :title="t('event.addColumn')"
        :detail="t('event.addColumnDetail')"
        @click="sheets.openSheet('column')"
      />
    </div>
    <ExportTiles
      :title="dotted(state.terms.name, t('event.standings'))"
      :text="() => standingsText(state)"
      :rows="() => standingRows(state)"
    />
  </div>
  <div class="dock"><PairButton /></div>
</template>

<style scoped>
.body {
  flex-basis: 0;
}

.legend {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 2px 8px;
  padding-inline: 4px var(--gutter);
}

li .row {
  flex-wrap: wrap;
  justify-content: end;
  gap: 2px 8px;
}

li .grow {
  flex-basis: 5.5rem;
}

.rank {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.6em;
  height: 1.8em;
  margin-left: -4px;
  font: 600 1.125rem/1 var(--display);
}

[data-rank='1'],
[data-rank='2'],
[data-rank='3'] {
  background: var(--medal, var(--brass));
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  color: var(--on-brass);
}

[data-rank='2'] {
  --medal: #c4c8cc;
}

[data-rank='3'] {
  --medal: #dba273;
}

.outcomes {
  justify-content: end;
  max-width: 6.2rem;
}

.margin {
  min-width: 2.75rem;
  text-align: end;
}

li .figure {
  min-width: 1.5rem;
  text-align: end;
}

.why {
  display: grid;
  gap: 2px;
  padding-bottom: 10px;
  font-size: 0.875rem;
}
</style>
