<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import { useRulesInView } from '@/app/rules-in-view'
import { RULE_IDS, RULESET_IDS, type RulesetId } from '@/core/model/vocabulary'
import { STANDARDS } from '@/core/rulesets/catalogue'
import BottomSheet from '@/ui/BottomSheet.vue'
import { matches } from '@/ui/matches'
import SearchField from '@/ui/SearchField.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import { hasCard, TOPICS } from './cards'
import { referenceFor, type RuleCardText } from './reference'
import RuleCard from './RuleCard.vue'
import TableDifferences from './TableDifferences.vue'

const props = defineProps<{ rule: string }>()
const overlays = useOverlays()
const inView = useRulesInView()
const list = useTemplateRef('list')
const query = ref('')

/** With no game on screen, the reader picks a ruleset: at first, one that has the card asked for. */
const picked = ref<RulesetId>()
const standard = computedAsync(async () => {
  if (inView.source) return undefined
  const { rule } = props
  if (picked.value) return STANDARDS[picked.value]()
  for (const id of RULESET_IDS) {
    const loaded = await STANDARDS[id]()
    if (!RULE_IDS.some((card) => card === rule && !hasCard(loaded.rules, card))) return loaded
  }
  return undefined
})

const shown = computed(() => inView.source?.() ?? standard.value)
const cards = computed(() =>
  shown.value ? referenceFor(shown.value.rules, shown.value.setup) : [],
)

function wordsOf({ title, paragraphs, table }: RuleCardText): string {
  return [title, ...paragraphs.map(({ text }) => text), ...(table?.rows.flat() ?? [])].join(' ')
}

/** While searching, cards whose title fits come before those that only mention it. */
const sections = computed(() => {
  if (!query.value.trim()) {
    return TOPICS.map((topic) => ({
      heading: t(`reference.topics.${topic}`),
      cards: cards.value.filter((card) => card.topic === topic),
    })).filter((section) => section.cards.length > 0)
  }
  const byTitle = (card: RuleCardText): number => Number(matches(card.title, query.value))
  const found = cards.value
    .filter((card) => matches(wordsOf(card), query.value))
    .sort((a, b) => byTitle(b) - byTitle(a))
  return [{ heading: t('reference.found', { count: found.length }), cards: found }]
})

watch(query, () => list.value?.scrollIntoView(), { flush: 'post' })
// The dialog has to be showing before anything in it can be scrolled to.
watch(
  [() => props.rule, () => shown.value?.rules.id],
  () => requestAnimationFrame(() => list.value?.querySelector('[aria-current]')?.scrollIntoView()),
  { immediate: true },
)
</script>

<template>
  <BottomSheet
    :title="t('app.rules')"
    :subtitle="inView.source && shown ? t(`rulesets.${shown.rules.id}`) : undefined"
    tall
    @close="overlays.closeRules"
  >
    <template #bar>
      <div class="stack">
        <SegmentedChoice
          v-if="!inView.source && shown"
          :model-value="shown.rules.id"
          :label="t('reference.ruleset')"
          :options="RULESET_IDS"
          :text="(id) => t(`rulesets.short.${id}`)"
          @update:model-value="picked = $event"
        />
        <SearchField v-model="query" :label="t('reference.search')" />
        <TableDifferences v-if="inView.source && shown && !query" v-bind="shown" />
      </div>
    </template>
    <div ref="list" class="stack">
      <p v-if="!query" class="small">{{ t('reference.key') }}</p>
      <template v-for="section in sections" :key="section.heading">
        <h3 class="heading">{{ section.heading }}</h3>
        <RuleCard
          v-for="card in section.cards"
          :key="card.id"
          :card="card"
          :current="card.id === rule"
        />
      </template>
    </div>
  </BottomSheet>
</template>
