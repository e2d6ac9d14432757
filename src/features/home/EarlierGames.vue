<script setup lang="ts">
import { useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import type { Playthrough } from '@/storage/playthrough'
import { t } from '@/text/i18n'
import { matches } from '@/text/search-match'
import { longDateText } from '@/text/sentences/dates'
import { namesIn } from '@/text/sentences/names'
import { rulesetText, shortRulesetText } from '@/text/sentences/rulesets'
import { standingText } from '@/text/sentences/standing'
import SearchField from '@/ui/fields/SearchField.vue'
import SelectField from '@/ui/fields/SelectField.vue'
import PagedRows from '@/ui/layout/PagedRows.vue'
import GameRow from './GameRow.vue'
import PlayerRecords from './PlayerRecords.vue'

const STAGES = ['all', 'playing', 'finished'] as const
/** This many are taken in at a glance, and need no filters. */
const FEW_GAMES = 4

/** `current` is on show already, but a search finds it too. */
const props = defineProps<{ games: readonly Playthrough[]; current?: Playthrough }>()
// They outlast a look at one of the games found.
const query = useSessionStorage('adjutant.home.query', '')
const ruleset = useSessionStorage('adjutant.home.ruleset', 'all')
const stage = useSessionStorage('adjutant.home.stage', 'all')

const isFiltered = computed(() => ruleset.value !== 'all' || stage.value !== 'all')
const isNarrowed = computed(() => !!query.value || isFiltered.value)

function wordsOf({ name, summary, updatedAt }: Playthrough): string {
  if (!summary) return name
  const people = summary.players.flatMap(({ id, playedBy }) => [
    namesIn(summary).player(id),
    playedBy,
  ])
  const rules = rulesetText(summary.ruleset)
  return [name, rules, standingText(summary), longDateText(updatedAt), ...people].join(' ')
}

function fits(playthrough: Playthrough): boolean {
  const reached = playthrough.summary?.progress.kind === 'finished' ? 'finished' : 'playing'
  return (
    ['all', playthrough.summary?.ruleset].includes(ruleset.value) &&
    ['all', reached].includes(stage.value) &&
    (!query.value || matches(wordsOf(playthrough), query.value))
  )
}

const shown = computed(() =>
  props.games.filter((playthrough) =>
    isNarrowed.value ? fits(playthrough) : playthrough !== props.current,
  ),
)
</script>

<template>
  <h2 class="heading">{{ t('home.earlier') }}</h2>
  <template v-if="games.length > 1 || isNarrowed">
    <SearchField v-model="query" :label="t('home.search')" />
    <div v-if="games.length > FEW_GAMES || isFiltered" class="pair">
      <SelectField
        v-model="ruleset"
        :label="t('home.ruleset')"
        :options="[
          { id: 'all', text: t('home.stages.all') },
          ...RULESET_IDS.map((id) => ({ id, text: shortRulesetText(id) })),
        ]"
      />
      <SelectField
        v-model="stage"
        :label="t('home.stage')"
        :options="STAGES.map((id) => ({ id, text: t(`home.stages.${id}`) }))"
      />
    </div>
    <p class="small" :class="{ unseen: !isNarrowed }" role="status">
      {{ isNarrowed ? t('home.found', { count: shown.length }) : '' }}
    </p>
  </template>
  <PlayerRecords :games="shown" />
  <ul v-if="shown.length > 0" class="card rows">
    <PagedRows v-slot="{ item }" :items="shown" :key-of="({ copyId }) => copyId" :page="20">
      <GameRow :playthrough="item" />
    </PagedRows>
  </ul>
</template>
