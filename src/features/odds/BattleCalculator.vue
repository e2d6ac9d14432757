<script setup lang="ts">
import { ArrowLeftRight, Eraser } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'
import { MOST_UNITS, type Theatre } from '@/core/odds/battle'
import { useDraft } from '@/stores/drafts'
import { useScreenNotice } from '@/stores/notice'
import { t } from '@/text/i18n'
import { BattleFormSchema, battleOf, blankBattle, type Cast } from './battle-form'
import BattleFigures from './BattleFigures.vue'
import BattleOptions from './BattleOptions.vue'
import ForcesGrid from './ForcesGrid.vue'
import OutcomeBar from './OutcomeBar.vue'
import { useBattleOdds } from './use-battle-odds'

const props = defineProps<{ scope: string; rules: Ruleset; at: Theatre; cast: Cast }>()
const emit = defineEmits<{ swap: [] }>()
const { draft: form } = useDraft(props.scope, `odds-${props.at}`, BattleFormSchema, blankBattle)
const figures = useTemplateRef('figures')

const units = computed(() => props.rules.production?.units ?? [])
const { answer, busy } = useBattleOdds(() => {
  const battle = battleOf(units.value, props.at, form.value)
  return battle && [units.value, battle]
})
const odds = computed(() =>
  answer.value && 'odds' in answer.value ? answer.value.odds : undefined,
)

const tell = useScreenNotice()

/** What a side cannot bring, such as a bombardment in defence, waits unseen for a swap back. */
function swap(): void {
  const { attacker, defender } = form.value.counts
  form.value = { ...form.value, counts: { attacker: defender, defender: attacker } }
  emit('swap')
}

function clear(): void {
  const before = form.value
  form.value = { ...blankBattle(), order: before.order }
  tell(t('aide.cleared'), { label: t('common.undo'), run: () => (form.value = before) })
}
</script>

<template>
  <div class="body">
    <slot />
    <ForcesGrid
      :model-value="form.counts"
      :units="units"
      :at="at"
      :cast="cast"
      @update:model-value="form = { ...form, counts: $event }"
    />
    <div class="pair">
      <button type="button" class="button" @click="swap">
        <ArrowLeftRight :size="18" />{{ t('odds.swap') }}
      </button>
      <button type="button" class="button" @click="clear">
        <Eraser :size="18" />{{ t('odds.clear') }}
      </button>
    </div>
    <BattleOptions v-model="form" :units="units" :at="at" :cast="cast" />
    <div v-if="odds" ref="figures" class="stack" :class="{ busy }">
      <BattleFigures :odds="odds" :cast="cast" :at="at" :rules="rules" />
    </div>
  </div>
  <div class="dock">
    <div class="card verdict" role="status" :aria-busy="busy">
      <button v-if="odds" type="button" :class="{ busy }" @click="figures?.scrollIntoView()">
        <OutcomeBar :odds="odds" :cast="cast" :at="at" />
        <span class="small more">{{ t('odds.details') }}</span>
      </button>
      <p v-else-if="answer && 'refused' in answer && !busy" class="small bad strong">
        {{ t(`odds.refused.${answer.refused}`, { most: MOST_UNITS }) }}
      </p>
      <p v-else-if="!busy" class="small">{{ t('odds.empty') }}</p>
      <p v-if="busy" class="strong working">{{ t('odds.working') }}</p>
    </div>
  </div>
</template>

<style scoped>
.verdict {
  position: relative;
  display: grid;
  align-items: center;
  min-height: 5.25rem;
  padding-block: 8px;
  text-align: center;
}

.more {
  position: absolute;
  top: 10px;
  left: 50%;
  max-width: 32%;
  color: var(--accent);
  font-size: min(0.8125rem, 4vw);
  text-decoration: underline;
  translate: -50%;
}

/* Most sums are over before anything would be seen to wait. */
.busy {
  opacity: 0.25;
  transition: opacity 0.1s 0.2s;
}

.working {
  position: absolute;
  inset: 2px;
  align-content: center;
  border-radius: inherit;
  background: var(--card);
  animation: appear 0.1s 0.2s backwards;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
