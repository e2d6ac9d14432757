<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { Difference } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { t } from '@/text/i18n'
import { differenceLine } from '@/text/sentences/house-rules'
import { dotted, namesIn } from '@/text/sentences/names'
import { titleIn } from './card-tables'
import { byTopic, type RuleCardText } from './card-texts'
import { CARDS } from './cards'
import CardTable from './CardTable.vue'

const TYPE_PT = { most: 12, least: 5, step: 0.2 }
const MARKS = { source: '', printed: '°', ruling: '*' }

const props = defineProps<{
  rules: Ruleset
  setup: Setup
  cards: readonly RuleCardText[]
  differing: readonly Difference[]
}>()
const columns = useTemplateRef('columns')
const isWanted = ref(false)

/** A list of titled entries keeps only the titles, or it would fill half the page. */
function abridged({ table, ...card }: RuleCardText): RuleCardText {
  const titles = table?.rows.map((row) => row.map(titleIn))
  return {
    ...card,
    paragraphs: card.paragraphs.filter(({ origin }) => origin !== CARDS[card.id].offAid),
    table: table?.isTitled && titles ? { head: table.head, rows: titles } : table,
  }
}

const sections = computed(() =>
  byTopic(props.cards.filter(({ id }) => CARDS[id].offAid !== 'card').map(abridged)),
)
const differences = computed(() =>
  props.differing.map((each) => differenceLine(each, namesIn(props.setup))),
)

/** The largest type at which it all fits on the one page. What does not fit makes a further column. */
async function layOut(): Promise<void> {
  isWanted.value = true
  await nextTick()
  const page = columns.value
  for (let size = TYPE_PT.most; page && size >= TYPE_PT.least; size -= TYPE_PT.step) {
    page.style.fontSize = `${size}pt`
    // Paper breaks lines a little differently, so the screen's page is the shorter one.
    if (page.scrollWidth <= page.clientWidth) break
  }
}

async function print(): Promise<void> {
  await layOut()
  window.print()
}

useEventListener('beforeprint', layOut)
defineExpose({ print })
</script>

<template>
  <Teleport to="body">
    <div v-if="isWanted" class="player-aid">
      <div class="top">
        <h1 class="display">{{ t(`rulesets.${rules.id}`) }}</h1>
        <p>{{ t('reference.aidKey') }}</p>
      </div>
      <div ref="columns" class="columns">
        <template v-if="differences.length > 0">
          <h2>{{ t('reference.differs') }}</h2>
          <p>{{ dotted(...differences) }}</p>
        </template>
        <template v-for="section in sections" :key="section.heading">
          <h2>{{ section.heading }}</h2>
          <section v-for="card in section.cards" :key="card.id">
            <p>
              <b>{{ card.title }}</b>
              <span v-for="{ origin, text } in card.paragraphs" :key="origin" :class="origin">
                {{ ` ${MARKS[origin]}${text}` }}
              </span>
            </p>
            <CardTable v-if="card.table" :table="card.table" />
          </section>
        </template>
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
/* It fits within the margins of both A4 and Letter. */
.player-aid {
  position: fixed;
  top: 0;
  left: -300mm;
  visibility: hidden;
  width: 188mm;
  color-scheme: light;
  color: #000;
  --cell-padding: 0.1em;
}

.top {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 6mm;
  height: 10mm;
  margin-bottom: 2mm;
  border-bottom: 1.5pt solid;
  font-size: 7pt;
}

h1 {
  flex: none;
  font-size: 22pt;
}

.columns {
  height: 236mm;
  columns: 3;
  column-fill: auto;
  column-gap: 5mm;
  line-height: 1.22;
}

h2 {
  margin-bottom: 0.3em;
  border-bottom: 0.75pt solid;
  font: 600 1.45em var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  break-after: avoid;
}

section,
.columns > p {
  margin-bottom: 0.6em;
}

b {
  margin-right: 0.2em;
}

.ruling {
  font-style: italic;
}

:deep(tr) {
  break-inside: avoid;
}

section:has(table):not(:has(tr:nth-child(15))) {
  break-inside: avoid;
}

@media print {
  .player-aid {
    position: static;
    visibility: visible;
    margin: auto;
  }

  .columns {
    height: 243mm;
  }

  :global(body:has(.player-aid) #app) {
    display: none;
  }
}
</style>
