<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { RuleId } from '@/core/model/vocabulary'
import { usePainted } from '@/platform/paint'
import { useSheets } from '@/stores/sheets'
import { useStandard } from '@/stores/standard-rules'
import { t } from '@/text/i18n'
import { differenceLine } from '@/text/sentences/house-rules'
import { dotted, namesIn } from '@/text/sentences/names'
import { rulesetText } from '@/text/sentences/rulesets'
import IconButton from '@/ui/buttons/IconButton.vue'
import SearchField from '@/ui/fields/SearchField.vue'
import BottomSheet from '@/ui/layout/BottomSheet.vue'
import PlayerAid from './PlayerAid.vue'
import { referenceFor, sectionsOf, unbracketed } from './cards/card-texts'
import { headlineOf, type Answer } from './find-answers'
import GamePicker from './GamePicker.vue'
import HouseRulesInForce from './HouseRulesInForce.vue'
import PinnedCards from './PinnedCards.vue'
import RuleCard from './RuleCard.vue'
import SearchResults from './SearchResults.vue'
import TagKey from './TagKey.vue'
import { useAnswers } from './use-answers'
import { useShownRules } from './use-shown-rules'
import { inGame } from './worked/in-game'

const props = defineProps<{ rule: string }>()
const sheets = useSheets()
const shownRules = useShownRules(() => props.rule)
const { shown, isOwn, picked } = shownRules
const [list, aid] = [useTemplateRef('list'), useTemplateRef('aid')]
const isPainted = usePainted()
const query = ref('')
/** A related card takes the top without a new address, so that one Close or Back still leaves. */
const asked = ref(props.rule)
const found = useAnswers(shownRules, query)

const cards = computed(() =>
  shown.value ? referenceFor(shown.value.rules, shown.value.setup) : [],
)

const { differing } = useStandard(() => shown.value && { ...shown.value, table: shown.value.setup })

function changesTo(id: RuleId): string[] {
  const setup = shown.value?.setup
  const own = differing.value.filter(({ setting }) => setting.rule === id)
  return setup ? own.map((each) => differenceLine(each, namesIn(setup))) : []
}

const stored = useLocalStorage('adjutant.pinned-rules', '')
const pins = computed(() => stored.value.split(' '))
/** A card does not move away under the thumb that pins it. */
const pinsInPlace = ref(pins.value)

function pin(id: RuleId, on: boolean): void {
  stored.value = [...pins.value.filter((each) => each && each !== id), ...(on ? [id] : [])].join(
    ' ',
  )
}

const sections = computed(() => {
  const all = sectionsOf(cards.value, asked.value, pinsInPlace.value)
  return isPainted.value ? all : all.slice(0, 1)
})

function propsOf(card: Answer): Omit<InstanceType<typeof RuleCard>['$props'], 'current'> {
  const state = shown.value?.state
  return {
    card,
    foreign: card.rules.id !== shown.value?.rules.id,
    changes: changesTo(card.id),
    inGame: state ? inGame(card.id, state).filter((line) => line !== card.worked?.answer) : [],
    pinned: pins.value.includes(card.id),
    'onUpdate:pinned': (on) => pin(card.id, on),
  }
}

async function leadWith(id: RuleId): Promise<void> {
  await nextTick()
  list.value?.parentElement?.scrollTo(0, 0)
  document.getElementById(`card-${id}`)?.focus({ preventScroll: true })
}

function open(id: RuleId): void {
  query.value = ''
  asked.value = id
  void leadWith(id)
}

/** What a screen reader says as the player types. */
const status = computed(() => {
  const [best] = found.value ?? []
  if (best) return dotted(best.title, unbracketed(headlineOf(best).text))
  return found.value ? t('reference.found', { count: 0 }) : ''
})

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
    :subtitle="isOwn && shown ? rulesetText(shown.rules.id) : undefined"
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
        <SearchField
          v-model="query"
          :label="t('reference.search')"
          :placeholder="t('reference.placeholder')"
        />
      </div>
    </template>
    <div ref="list" class="stack">
      <p class="unseen" role="status">{{ status }}</p>
      <SearchResults
        v-if="found"
        v-slot="{ card }"
        :found="found"
        :cards="cards"
        @open="open"
        @choose="leadWith"
      >
        <RuleCard :key="card.id" v-bind="propsOf(card)" current />
      </SearchResults>
      <template v-else>
        <HouseRulesInForce v-if="isOwn && shown" :setup="shown.setup" :differing="differing" />
        <PinnedCards :cards="cards.filter(({ id }) => pinsInPlace.includes(id))" />
        <template v-for="section in sections" :key="section.heading">
          <h3 class="heading">{{ section.heading }}</h3>
          <RuleCard
            v-for="card in section.cards"
            :key="card.id"
            v-bind="propsOf(card)"
            :current="card.id === asked"
          />
        </template>
      </template>
      <TagKey v-if="found?.length !== 0" />
    </div>
    <PlayerAid
      v-if="shown"
      ref="aid"
      :rules="shown.rules"
      :setup="shown.setup"
      :cards="cards"
      :differing="differing"
    />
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
