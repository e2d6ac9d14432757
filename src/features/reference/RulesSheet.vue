<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computedAsync, useLocalStorage } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { RULESET_IDS, type RuleId } from '@/core/model/vocabulary'
import { STANDARDS } from '@/core/rulesets/catalogue'
import { usePainted } from '@/platform/paint'
import { useSheets } from '@/stores/sheets'
import { useStandard } from '@/stores/standard-rules'
import { t } from '@/text/i18n'
import { differenceLine } from '@/text/sentences/house-rules'
import { namesIn } from '@/text/sentences/names'
import IconButton from '@/ui/buttons/IconButton.vue'
import SearchField from '@/ui/fields/SearchField.vue'
import BottomSheet from '@/ui/layout/BottomSheet.vue'
import { referenceFor, relatedTo, sectionsOf, withCardsOf, type Section } from './card-texts'
import { cardFinder } from './find-cards'
import GamePicker from './GamePicker.vue'
import HouseRulesInForce from './HouseRulesInForce.vue'
import PinnedCards from './PinnedCards.vue'
import PlayerAid from './PlayerAid.vue'
import RelatedCards from './RelatedCards.vue'
import RuleCard from './RuleCard.vue'
import TagKey from './TagKey.vue'
import { useShownRules } from './use-shown-rules'

const MOST_RELATED = 3

const props = defineProps<{ rule: string }>()
const sheets = useSheets()
const { shown, isOwn, picked } = useShownRules(() => props.rule)
const [list, aid] = [useTemplateRef('list'), useTemplateRef('aid')]
const isPainted = usePainted()
const query = ref('')
/** A related card takes the top without a new address, so that one Close or Back still leaves. */
const asked = ref(props.rule)
const isSearching = computed(() => query.value.trim() !== '')

const cards = computed(() =>
  shown.value ? referenceFor(shown.value.rules, shown.value.setup) : [],
)

const { differing } = useStandard(() => shown.value && { ...shown.value, table: shown.value.setup })

function changesTo(id: RuleId): string[] {
  const setup = shown.value?.setup
  const own = differing.value.filter(({ setting }) => setting.rule === id)
  return setup ? own.map((each) => differenceLine(each, namesIn(setup))) : []
}

/** With no game, a search also finds what only another ruleset has. */
const others = computedAsync(async () =>
  isSearching.value && !isOwn.value
    ? Promise.all(RULESET_IDS.map((id) => STANDARDS[id]()))
    : undefined,
)
const find = computed(() => cardFinder(withCardsOf(cards.value, others.value ?? [])))

const stored = useLocalStorage('adjutant.pinned-rules', '')
const pins = computed(() => stored.value.split(' '))
/** A card does not move away under the thumb that pins it. */
const pinsInPlace = ref(pins.value)

function pin(id: RuleId, on: boolean): void {
  stored.value = [...pins.value.filter((each) => each && each !== id), ...(on ? [id] : [])].join(
    ' ',
  )
}

const sections = computed((): Section[] => {
  if (!isSearching.value) {
    const all = sectionsOf(cards.value, asked.value, pinsInPlace.value)
    return isPainted.value ? all : all.slice(0, 1)
  }
  const found = find.value(query.value)
  const [best, ...rest] = found
  const related = best && relatedTo(best, cards.value).slice(0, MOST_RELATED)
  return [
    { heading: t('reference.found', { count: found.length }), cards: found.slice(0, 1), related },
    ...(rest.length > 0 ? [{ heading: t('reference.otherMatches'), cards: rest }] : []),
  ]
})
const leading = computed(() => (isSearching.value ? sections.value[0]?.cards[0]?.id : asked.value))

function open(id: RuleId): void {
  query.value = ''
  asked.value = id
  void nextTick(() => document.getElementById(`card-${id}`)?.focus({ preventScroll: true }))
}

watch(
  () => props.rule,
  (rule) => {
    query.value = ''
    asked.value = rule
  },
)
watch([query, picked, asked], () => {
  pinsInPlace.value = pins.value
  list.value?.parentElement?.scrollTo(0, 0)
})
</script>

<template>
  <BottomSheet
    :title="t('app.rules')"
    :subtitle="isOwn && shown ? t(`rulesets.${shown.rules.id}`) : undefined"
    full
    upper
    @close="sheets.closeRules"
  >
    <template #tools>
      <IconButton :icon="Printer" :label="t('reference.print')" @click="aid?.print()" />
    </template>
    <template v-if="!isOwn && shown" #figure>
      <GamePicker :model-value="shown.rules.id" @update:model-value="picked = $event" />
    </template>
    <template #bar>
      <div class="search-lid">
        <div class="lid lower" />
        <SearchField v-model="query" :label="t('reference.search')" />
      </div>
    </template>
    <div ref="list" class="stack">
      <HouseRulesInForce
        v-if="isOwn && shown && !isSearching"
        :setup="shown.setup"
        :differing="differing"
      />
      <PinnedCards
        v-if="!isSearching"
        :cards="cards.filter(({ id }) => pinsInPlace.includes(id))"
      />
      <p class="unseen" role="status">{{ isSearching ? sections[0]?.heading : '' }}</p>
      <template v-for="section in sections" :key="section.heading">
        <h3 class="heading">{{ section.heading }}</h3>
        <RuleCard
          v-for="card in section.cards"
          :key="card.id"
          :card="card"
          :current="card.id === leading"
          :foreign="card.rules.id !== shown?.rules.id"
          :changes="changesTo(card.id)"
          :pinned="pins.includes(card.id)"
          @update:pinned="pin(card.id, $event)"
        />
        <RelatedCards v-if="section.related" :cards="section.related" @open="open" />
      </template>
      <p v-if="sections[0]?.cards.length === 0" class="card small">{{ t('reference.tryOther') }}</p>
      <TagKey v-else />
    </div>
    <PlayerAid v-if="shown" ref="aid" v-bind="shown" :cards="cards" :differing="differing" />
  </BottomSheet>
</template>

<style scoped>
/* The lid lies behind the field and not around it, so that the field keeps the page's colours. */
.search-lid {
  display: grid;
  margin: -8px calc(-1 * var(--margin)) 0;
}

.search-lid > * {
  grid-area: 1 / 1;
}

.search {
  margin: 0 var(--margin) 10px;
  box-shadow: 0 0 0 1px var(--edge);
}

.heading:first-of-type {
  margin-top: 0;
}
</style>
