<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { Difference } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { t } from '@/text/i18n'
import { differenceLine } from '@/text/sentences/house-rules'
import { dotted, namesIn } from '@/text/sentences/names'
import { rulesetText } from '@/text/sentences/rulesets'
import AnswerText from './AnswerText.vue'
import type { RuleCardText } from './cards/card-texts'
import CardTable from './CardTable.vue'
import { aidBlocks, detailsByNeed, type AidBlock } from './aid/aid-blocks'
import { bestLayout, type AidLayout } from './aid/aid-layout'

const MARKS = { source: '', printed: '°', secondHand: '†', ruling: '*' }

const props = defineProps<{
  rules: Ruleset
  setup: Setup
  cards: readonly RuleCardText[]
  differing: readonly Difference[]
}>()
const paper = useTemplateRef('paper')
const layout = ref<AidLayout>()
/** How many blocks the first side holds. */
const onFront = ref(Infinity)
const isOverfull = ref(false)

const details = computed(() => detailsByNeed(props.cards))
const sides = computed(() => {
  const text = dotted(...props.differing.map((each) => differenceLine(each, namesIn(props.setup))))
  const houseRules: AidBlock = {
    heading: t('reference.differs'),
    title: '',
    lines: [{ origin: 'source', text }],
  }
  const blocks = [
    ...(text ? [houseRules] : []),
    ...aidBlocks(props.cards, details.value.slice(0, layout.value?.details)),
  ]
  return [blocks.slice(0, onFront.value), blocks.slice(onFront.value)].filter(
    ({ length }) => length > 0,
  )
})

/** What does not fit on a side makes a further column to its right. */
function firstOverflowing(side: number): number {
  const columns = paper.value?.querySelectorAll('.columns')[side]
  const edge = (columns?.getBoundingClientRect().right ?? 0) + 1
  return [...(columns?.children ?? [])].findIndex(
    (block) => block.getBoundingClientRect().right > edge,
  )
}

async function fits(tried: AidLayout): Promise<boolean> {
  layout.value = tried
  onFront.value = Infinity
  await nextTick()
  const overflowing = firstOverflowing(0)
  if (overflowing < 0 || tried.sides === 1) return overflowing < 0
  onFront.value = overflowing
  await nextTick()
  return firstOverflowing(1) < 0
}

async function layOut(): Promise<void> {
  isOverfull.value = !(await fits(await bestLayout(details.value.length, fits)))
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
    <div v-if="layout" ref="paper" class="player-aid">
      <div v-for="(blocks, side) in sides" :key="side" class="side">
        <div class="top">
          <h1 class="display">{{ rulesetText(rules.id) }}</h1>
          <p>
            {{
              dotted(
                t('reference.aidKey'),
                layout.details < details.length && t('reference.aidAbridged'),
              )
            }}
          </p>
        </div>
        <div
          class="columns"
          :class="{ overfull: side === 1 && isOverfull }"
          :style="{ fontSize: `${layout.points}pt` }"
        >
          <section v-for="({ heading, title, lines, table }, at) in blocks" :key="at">
            <h2 v-if="heading">{{ heading }}</h2>
            <p>
              <strong>{{ title }}</strong>
              <span v-for="{ origin, text } in lines" :key="text" :class="origin">
                <AnswerText :text="` ${text}${MARKS[origin]}`" />
              </span>
            </p>
            <CardTable v-if="table" :table="table" />
          </section>
        </div>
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
  /* Narrow, and on every phone and computer under one of these names. */
  font-family: 'Arial Narrow', sans-serif-condensed, 'DejaVu Sans Condensed', Arial, sans-serif;
  --cell-padding: 0;
}

.side + .side {
  break-before: page;
}

.top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 6mm;
  height: 10mm;
  margin-bottom: 2mm;
  border-bottom: 1.5pt solid;
  font-size: 9pt;
  line-height: 1.1;
  text-align: end;
}

h1 {
  flex: none;
  font-size: 22pt;
}

/* Paper breaks lines a little differently, so the screen's page is the shorter one. */
.columns {
  height: 236mm;
  columns: 2;
  column-fill: auto;
  column-gap: 5mm;
  line-height: 1.15;
}

h2 {
  margin-bottom: 0.2em;
  border-bottom: 0.75pt solid;
  font: 600 1.45em/1.1 var(--display);
  break-after: avoid;
}

section {
  margin-bottom: 0.35em;
}

strong {
  margin-right: 0.2em;
  font: 600 1.15em/1 var(--display);
}

.ruling {
  font-style: italic;
}

section table {
  font-size: 1em;
}

:deep(tr) {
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

  /* Very many house rules take a third side, rather than a smaller type. */
  .overfull {
    height: auto;
  }

  :global(body:has(.player-aid) #app) {
    display: none;
  }
}
</style>
