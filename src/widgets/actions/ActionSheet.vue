<script setup lang="ts">
import { computed, nextTick } from 'vue'
import type { Action } from '@/core/actions/action'
import { decide } from '@/core/actions/decide'
import { applyAll } from '@/core/model/apply'
import type { State } from '@/core/model/state'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { consequencesOf } from '@/text/sentences/consequences'
import { objectionText } from '@/text/sentences/objections'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import ConsequenceList from './ConsequenceList.vue'

/**
 * The one way from a sheet into the ledger: consequences, objections, then the commit button.
 * `action` is null until the sheet is filled in.
 */
const props = withDefaults(
  defineProps<{
    title: string
    label: string
    action: Action | null
    preview?: 'body' | 'dock' | 'none'
    /** The button stays live while incomplete, so that a tap shows what each field lacks. */
    hasFields?: boolean
    /** The draft that the action is made from, which recording it uses up. */
    draftKey?: string
    /** The form itself says that it holds a draft. */
    explainsDraft?: boolean
    /** A table to try the action on. Nothing is recorded. */
    rehearsal?: State
    /** What follows a recording, in place of closing. */
    after?: () => unknown
  }>(),
  { preview: 'body' },
)

const actions = useGameActions()
const sheets = useSheets()
const { scope, state, isPast } = useGame()

const decision = computed(
  () => props.action && decide(props.rehearsal ?? state.value, props.action),
)
const objections = computed(() => decision.value?.objections ?? [])
const spoken = computed(() => {
  // Without a capital nothing can be spent, so the cash is beside the point.
  const isFrozen = objections.value.some(({ code }) => code === 'no-capital')
  return objections.value.filter(
    ({ code }) => code !== 'no-change' && !(isFrozen && code === 'funds'),
  )
})
const isVoid = computed(() => objections.value.some(({ waivable }) => !waivable))
/** Out of turn is what the player asked for. The log still marks it. */
const isRoutine = computed(() => objections.value.every(({ code }) => code === 'out-of-turn'))
const overrules = computed(() => !isRoutine.value && !isVoid.value && !props.rehearsal)
const consequences = computed(() => {
  const effects = (props.preview !== 'none' && decision.value?.effects) || []
  return consequencesOf(effects, state.value, applyAll(state.value, effects))
})

async function commit(): Promise<void> {
  const after = props.after ?? sheets.finishSheet
  if (props.rehearsal) return void after()
  if (!props.action || isVoid.value) return
  const waive = objections.value.map(({ code }) => code)
  if (!actions.recordTap(props.action, { waive, spentDraft: props.draftKey })) return
  // Closing at once spares drawing the sheet again. A sheet's own next step needs the new table.
  if (props.after) await nextTick()
  after()
}
</script>

<template>
  <AppSheet
    :title="title"
    :draft="draftKey && !explainsDraft ? { scope, key: draftKey } : undefined"
    @submit="commit"
  >
    <template v-if="$slots.figure" #figure><slot name="figure" /></template>
    <template v-if="$slots.bar" #bar><slot name="bar" /></template>
    <slot />
    <ConsequenceList v-if="preview === 'body'" class="card" :consequences="consequences" />
    <slot name="below" />
    <template #dock>
      <slot name="dock" />
      <ConsequenceList v-if="preview === 'dock'" :consequences="consequences" />
      <AlertCard
        v-for="(objection, index) in spoken"
        :key="index"
        :tone="objection.code === 'out-of-turn' ? 'plain' : 'bad'"
        :rule="objection.rule"
      >
        {{
          objectionText(objection, state, action && 'actor' in action ? action.actor : undefined)
        }}
      </AlertCard>
      <!-- Enter in a field must not overrule an objection. -->
      <button v-if="overrules" disabled hidden />
      <button
        class="button commit"
        :class="overrules ? 'danger' : 'primary'"
        :disabled="!rehearsal && (action ? isVoid : !hasFields)"
      >
        {{
          isPast && !rehearsal
            ? t('correction.preview')
            : overrules
              ? t('game.recordAnyway')
              : label
        }}
      </button>
    </template>
  </AppSheet>
</template>

<style scoped>
/* Where room is short it comes after the objections, and does not cover them. */
@container (min-height: 32.01em) {
  .commit {
    position: sticky;
    bottom: 0;
  }
}
</style>
