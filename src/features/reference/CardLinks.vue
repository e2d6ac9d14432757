<script setup lang="ts">
import { ArrowUpRight, SlidersHorizontal } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { placeWordOf } from '@/core/model/ruleset'
import { useSheets } from '@/stores/sheets'
import { tabPath } from '@/stores/tab-paths'
import { t } from '@/text/i18n'
import type { RuleCardText } from './cards/card-texts'
import { toolFor, type Tool } from './cards/card-tools'
import { CARDS } from './cards/cards'

const props = defineProps<{ card: RuleCardText }>()
const route = useRoute()
const sheets = useSheets()

const game = computed(() => route.params.copyId?.toString())
const tool = computed(() => toolFor(CARDS[props.card.id].tools, props.card.rules, !!game.value))

const isCities = computed(
  () =>
    tool.value?.tab === 'places' && !tool.value.sheet && placeWordOf(props.card.rules) === 'city',
)

function use({ tab, sheet, screen }: Tool): void {
  const path = game.value && tab ? tabPath(game.value, tab) : screen
  sheets.leaveRulesFor(path ?? route.path, sheet)
}

/** With no game, house rules belong to the set-up of the next one. */
function changeRule(): void {
  const path = game.value || route.params.ruleset ? route.path : `/new/${props.card.rules.id}`
  sheets.leaveRulesFor(path, ['house-rules', { about: props.card.id }])
}
</script>

<template>
  <div v-if="tool || card.hasSettings" class="links">
    <button v-if="tool" type="button" class="button" @click="use(tool)">
      <ArrowUpRight :size="16" />{{ t(isCities ? 'tabs.cities' : tool.label) }}
    </button>
    <button v-if="card.hasSettings" type="button" class="button" @click="changeRule">
      <SlidersHorizontal :size="16" />{{ t('reference.changeRule') }}
    </button>
  </div>
</template>

<style scoped>
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  padding: 0 var(--gutter) var(--gutter);
}

.button {
  flex: 1 1 auto;
  min-height: var(--target);
  font-size: 1.0625rem;
}
</style>
