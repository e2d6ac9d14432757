<script setup lang="ts">
import { ArrowLeftRight, ChartColumn, Eraser } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'
import type { Theatre } from '@/core/odds/battle'
import { useDraft } from '@/stores/drafts'
import { useScreenNotice } from '@/stores/notice'
import { t } from '@/text/i18n'
import { BattleFormSchema, battleKey, battleOf, blankBattle, type Cast } from './battle-form'
import BattleFigures from './BattleFigures.vue'
import BattleOptions from './BattleOptions.vue'
import ForcesPad from './ForcesPad.vue'
import OutcomeLid from './OutcomeLid.vue'
import { useBattleOdds } from './use-battle-odds'

const props = defineProps<{ scope: string; rules: Ruleset; at: Theatre; cast: Cast }>()
defineSlots<{ default?: () => unknown; action?: () => unknown }>()
const emit = defineEmits<{ swap: [] }>()
const { draft: form } = useDraft(props.scope, battleKey(props.at), BattleFormSchema, blankBattle)
const details = useTemplateRef('details')

const units = computed(() => props.rules.production?.units ?? [])
const { answer, busy } = useBattleOdds(() => {
  const battle = battleOf(units.value, props.at, form.value)
  const technologies = {
    attacker: props.cast.attacker.technologies ?? [],
    defender: props.cast.defender.technologies ?? [],
  }
  return battle && [units.value, { ...battle, technologies }]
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
  <OutcomeLid :answer="answer" :busy="busy" :cast="cast" :at="at" />
  <div class="pane">
    <div class="body">
      <div class="entry">
        <slot />
        <ForcesPad
          :model-value="form.counts"
          :units="units"
          :at="at"
          :cast="cast"
          @update:model-value="form = { ...form, counts: $event }"
        >
          <button type="button" class="tile clear" :aria-label="t('odds.clear')" @click="clear">
            <Eraser :size="20" />{{ t('common.clear') }}
          </button>
        </ForcesPad>
      </div>
      <div ref="details" class="details">
        <BattleOptions v-model="form" :units="units" :at="at" :cast="cast" />
        <BattleFigures v-if="odds" :odds="odds" :cast="cast" :at="at" :rules="rules" />
      </div>
    </div>
    <div class="dock">
      <button type="button" class="tile" @click="swap">
        <ArrowLeftRight :size="18" />{{ t('odds.swap') }}
      </button>
      <button type="button" class="tile" @click="details?.scrollIntoView()">
        <ChartColumn :size="18" />{{ t('odds.details') }}
      </button>
      <slot name="action" />
    </div>
  </div>
</template>

<style scoped>
.entry,
.details {
  display: flex;
  flex-direction: column;
  gap: 8px;
  scroll-margin-top: 8px;
}

/* It fills the first screen, and the details follow below. */
.entry {
  min-height: min(100%, 35rem);
}

.clear {
  flex: 1 0 3.25rem;
  gap: 1px;
  min-height: 48px;
  padding: 2px 1px;
  font-size: 0.75rem;
}

.dock {
  display: flex;
  gap: 5px;
}

.dock > .tile {
  flex: 1 0 auto;
  gap: 1px;
  min-width: 56px;
  min-height: 46px;
  padding: 2px 6px;
  font-size: min(0.9375rem, 5vw);
}

.dock > :deep(.primary) {
  flex: 9 1 0;
  padding: 2px 4px;
  font-size: min(1.25rem, 6vw);
}

/* On its side, the pad goes beside the forces, and the dock beside both. */
@container (max-height: 32em) and (min-width: 36em) {
  .pane {
    flex-direction: row;
  }

  .dock {
    flex-direction: column;
    width: 6.5rem;
    padding: 8px var(--margin) 4px 0;
    overflow-y: auto;
  }

  .dock > :deep(.primary) {
    flex: 1 0 auto;
    font-size: 1.125rem;
  }

  .entry {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  .entry > :deep(.units) {
    grid-area: 1 / 2 / 4;
  }

  .entry > :deep(.legend) {
    grid-area: 4 / 2;
  }
}
</style>
