<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { useSession } from '@/app/session'
import { consequencesOf } from '@/app/words/consequences'
import { objectionText } from '@/app/words/objections'
import type { Action } from '@/core/actions/action'
import { decide } from '@/core/actions/decide'
import { applyAll } from '@/core/model/apply'
import AlertCard from '@/ui/AlertCard.vue'
import RouteSheet from '@/ui/RouteSheet.vue'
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
    /** What follows a recording, in place of closing. */
    after?: () => unknown
  }>(),
  { preview: 'body' },
)

const session = useSession()
const overlays = useOverlays()
const { state } = useGame()
const failed = ref(false)

const decision = computed(() => props.action && decide(state.value, props.action))
const objections = computed(() => decision.value?.objections ?? [])
const spoken = computed(() => objections.value.filter(({ code }) => code !== 'no-change'))
const isVoid = computed(() => objections.value.some(({ waivable }) => !waivable))
const overrules = computed(() => objections.value.length > 0 && !isVoid.value)
const consequences = computed(() => {
  const effects = (props.preview !== 'none' && decision.value?.effects) || []
  return consequencesOf(effects, state.value, applyAll(state.value, effects))
})

async function commit(): Promise<void> {
  if (!props.action || isVoid.value) return
  const detour = overlays.param('then') === 'back'
  const { after = detour ? overlays.previousSheet : overlays.closeSheet } = props
  const recorded = await session.recordTap(
    props.action,
    objections.value.map(({ code }) => code),
  )
  failed.value = session.saveState === 'failed'
  if (recorded) after()
}
</script>

<template>
  <RouteSheet :title="title" @submit="commit">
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
        tone="bad"
        :rule="objection.rule"
      >
        {{ objectionText(objection, state) }}
      </AlertCard>
      <AlertCard v-if="failed" tone="bad">{{ t('game.writeFailed') }}</AlertCard>
      <!-- Enter in a field must not overrule an objection. -->
      <button v-if="overrules" disabled hidden />
      <button
        class="button commit"
        :class="overrules ? 'danger' : 'primary'"
        :disabled="action ? isVoid : !hasFields"
      >
        {{ overrules ? t('game.recordAnyway') : label }}
      </button>
    </template>
  </RouteSheet>
</template>

<style scoped>
.commit {
  position: sticky;
  bottom: 0;
}
</style>
