<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import { useRulesInView } from '@/app/rules-in-view'
import { BLOCK_CAMPAIGN } from '@/core/rulesets/block-campaign'
import BottomSheet from '@/ui/BottomSheet.vue'
import { matches } from '@/ui/matches'
import SearchField from '@/ui/SearchField.vue'
import { TOPICS } from './cards'
import { referenceFor, type RuleCardText } from './reference'
import RuleCard from './RuleCard.vue'

const props = defineProps<{ rule: string }>()
const overlays = useOverlays()
const inView = useRulesInView()
const list = useTemplateRef('list')
const query = ref('')

const rules = computed(() => inView.source?.() ?? BLOCK_CAMPAIGN)
const cards = computed(() => referenceFor(rules.value))

function wordsOf({ title, paragraphs, table }: RuleCardText): string {
  return [title, ...paragraphs.map(({ text }) => text), ...(table?.rows.flat() ?? [])].join(' ')
}

/** While searching, cards whose title fits come before those that only mention it. */
const sections = computed(() => {
  if (!query.value.trim()) {
    return TOPICS.map((topic) => ({
      heading: t(`reference.topics.${topic}`),
      cards: cards.value.filter((card) => card.topic === topic),
    }))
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
  () => props.rule,
  () => requestAnimationFrame(() => list.value?.querySelector('[aria-current]')?.scrollIntoView()),
  { immediate: true },
)
</script>

<template>
  <BottomSheet
    :title="t('app.rules')"
    :subtitle="t(`rulesets.${rules.id}`)"
    tall
    @close="overlays.closeRules"
  >
    <template #bar><SearchField v-model="query" :label="t('reference.search')" /></template>
    <div ref="list" class="stack">
      <template v-for="section in sections" :key="section.heading">
        <h3 class="heading">{{ section.heading }}</h3>
        <RuleCard
          v-for="card in section.cards"
          :key="card.id"
          :card="card"
          :current="card.id === rule"
        />
      </template>
      <p class="small">{{ t('reference.key') }}</p>
    </div>
  </BottomSheet>
</template>
