<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { useDraft } from '@/stores/drafts'
import { CHECKLIST_KEY } from '@/stores/setup-draft'
import { useSheets } from '@/stores/sheets'
import { listText, t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { namesIn } from '@/text/sentences/names'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const STEPS = ['map', 'blocks', 'money', 'resources', 'air', 'stacking', 'first'] as const

const props = defineProps<{ scope: string; rules: Ruleset; setup: Setup }>()
const sheets = useSheets()
const { draft: done } = useDraft(props.scope, CHECKLIST_KEY, v.array(v.string()), () => [])

const figures = computed(() => {
  const { players } = props.setup
  const names = namesIn(props.setup)
  return {
    ...props.rules.blocks?.basing,
    first: names.player(players[0]?.id ?? null),
    sums: listText(
      players.map(({ id, treasury }) => `${names.player(id)} ${moneyText(props.rules, treasury)}`),
    ),
  }
})
</script>

<template>
  <AppSheet
    :title="t('checklist.title')"
    :subtitle="t('checklist.progress', { done: done.length, all: STEPS.length })"
    rule="stacking"
    @submit="sheets.closeSheet"
  >
    <div class="card rows">
      <label v-for="step in STEPS" :key="step" class="row">
        <input v-model="done" type="checkbox" :value="step" />
        <span class="grow">{{ t(`checklist.steps.${step}`, figures) }}</span>
      </label>
    </div>
    <template #dock>
      <button class="button primary">
        {{ t(done.length < STEPS.length ? 'checklist.skip' : 'common.done') }}
      </button>
    </template>
  </AppSheet>
</template>

<style scoped>
input {
  flex: none;
  width: 26px;
  height: 26px;
  accent-color: var(--accent);
}

:checked + span {
  color: var(--muted);
  text-decoration: line-through;
}

span {
  font-size: 0.9375rem;
}
</style>
