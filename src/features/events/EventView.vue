<script setup lang="ts">
import { useInterval } from '@vueuse/core'
import { computed } from 'vue'
import { standingsOf } from '@/core/events/standings'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { scoreText } from '@/text/sentences/events'
import { dotted } from '@/text/sentences/names'
import EventLid from './EventLid.vue'
import { useEvent } from './open-event'

const [ROWS, PAGE_MS] = [8, 8000]

/** For across the room. A long list turns its own pages. */
const { state, nameOf } = useEvent()
const tick = useInterval(PAGE_MS)

function pageOf<Row>(rows: Row[]): { rows: Row[]; label: string | false } {
  const count = Math.max(1, Math.ceil(rows.length / ROWS))
  const at = tick.value % count
  return { rows: rows.slice(at * ROWS, (at + 1) * ROWS), label: count > 1 && `${at + 1}/${count}` }
}

const round = computed(() => state.value.rounds.at(-1))
const tables = computed(() => [
  ...(round.value?.tables ?? []).map(({ players, result }, at) => ({
    lead: String(at + 1),
    text: t('setup.against', { first: nameOf(players[0]), second: nameOf(players[1]) }),
    aside: result && scoreText(result),
  })),
  ...(round.value?.bye ? [{ lead: '', text: nameOf(round.value.bye), aside: t('event.bye') }] : []),
])
const standings = computed(() => standingsOf(state.value))
</script>

<template>
  <div class="body view" tabindex="0">
    <EventLid v-if="round" class="top" />
    <div class="lists">
      <section v-if="round" class="card rows">
        <h2 class="caption">
          {{ dotted(t('event.tables'), round.mission?.name, pageOf(tables).label) }}
        </h2>
        <p v-for="{ lead, text, aside } in pageOf(tables).rows" :key="lead" class="line">
          <span class="accent lead">{{ lead }}</span><span class="grow">{{ text }}</span
          ><span class="aside">{{ aside }}</span>
        </p>
      </section>
      <section class="card rows">
        <h2 class="caption">{{ dotted(t('event.standings'), pageOf(standings).label) }}</h2>
        <p
          v-for="{ entrant, rank, margin, score } in pageOf(standings).rows"
          :key="entrant.id"
          class="line"
        >
          <span class="accent lead">{{ rank }}</span><span class="grow">{{ entrant.name }}</span
          ><span class="aside">{{ signedText(margin) }}</span
          ><span class="lead">{{ numberText(score) }}</span>
        </p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.top {
  --clock-size: min(18vmin, 15vw);

  margin: -8px calc(-1 * var(--margin)) 0;
}

.lists {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  align-items: start;
  gap: 8px;
}

h2 {
  padding-block: 10px 6px;
  font-size: max(0.875rem, 2.4vmin);
}

.line {
  display: flex;
  align-items: baseline;
  gap: 0.4em;
  padding-block: 0.16em;
  font: 600 max(1.375rem, 5vmin) / 1.1 var(--display);
}

.lead {
  flex: none;
  min-width: 1.1em;
  text-align: end;
}

/* Nobody scrolls a screen across the room, so a page must fit it. */
@container (min-width: 54em) {
  .lists:has(> * + *) {
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
  }

  .line {
    font-size: 4.6vmin;
    white-space: nowrap;
  }

  .grow {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
}

.aside {
  flex: none;
  color: var(--muted);
  font-size: 0.75em;
}
</style>
