<script setup lang="ts">
import { ChevronDown, ChevronUp, Eye, EyeOff } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { noteOf } from '@/core/actions/action'
import type { Played } from '@/core/ledger/course'
import { visibleTo } from '@/core/ledger/visibility'
import type { ObjectionCode } from '@/core/model/decision'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import { hasText, t } from '@/text/i18n'
import { consequencesOf } from '@/text/sentences/consequences'
import { headline } from '@/text/sentences/headline'
import { dotted } from '@/text/sentences/names'
import { clockText } from '@/text/sentences/standing'
import ConsequenceList from '@/widgets/actions/ConsequenceList.vue'
import InitiativeDice from '@/widgets/dice/InitiativeDice.vue'
import StrikeDice from '@/widgets/dice/StrikeDice.vue'
import EntryTools from './EntryTools.vue'

const props = defineProps<{ played: Played }>()
const { state, names } = useGame()

const open = ref(false)
/** Whoever has asked to see their own secret. Folding the entry, or the next turn, forgets it. */
const viewer = ref<Id | null>(null)
watch(
  () => state.value.turn.serial,
  () => (viewer.value = null),
)

const step = computed(() => visibleTo(props.played.step, viewer.value, state.value))
const consequences = computed(() =>
  consequencesOf(step.value.effects, props.played.before, props.played.after),
)
const rolls = computed(() => {
  const { action } = step.value
  return action.kind === 'raid' ? action.strikes.filter((strike) => strike.kind === 'rolled') : []
})
const throws = computed(() => {
  const { action } = step.value
  return action.kind === 'settle-initiative' && action.by.kind === 'rolled'
    ? action.by.throws
    : undefined
})
const entry = useTemplateRef('entry')

async function toggle(): Promise<void> {
  open.value = !open.value
  viewer.value = null
  await nextTick()
  entry.value?.scrollIntoView({ block: 'nearest' })
}

/** An objection that cannot be overruled has no such text. */
function waivedText(code: ObjectionCode): string | false {
  const key = `waived.${code}` as const
  return hasText(key) && t(key)
}
</script>

<template>
  <li ref="entry" class="entry">
    <button type="button" class="row" :aria-expanded="open" @click="toggle">
      <span class="grow">
        <span class="headline">{{ headline(played, state) }}</span>
        <span class="small">{{
          dotted(
            clockText(played.at),
            played.amended && t(`correction.${played.amended}`),
            noteOf(step.action),
          )
        }}</span>
        <span v-if="step.overruled" class="small strong bad">
          {{ dotted(t('log.overruled'), ...step.waived.map(waivedText)) }}
        </span>
      </span>
      <component :is="open ? ChevronUp : ChevronDown" :size="18" />
    </button>
    <div v-if="open" class="details">
      <ConsequenceList :consequences="consequences" />
      <InitiativeDice v-if="throws" :throws="throws" />
      <template v-if="played.before.rules.buildings">
        <StrikeDice
          v-for="strike in rolls"
          :key="strike.building"
          :rules="played.before.rules.buildings"
          :strike="strike"
        />
      </template>
      <button
        v-if="step.secretOf || viewer"
        type="button"
        class="button"
        @click="viewer = step.secretOf"
      >
        <component :is="viewer ? EyeOff : Eye" :size="18" />
        {{ viewer ? t('log.hide') : t('log.reveal', { player: names.player(step.secretOf) }) }}
      </button>
      <EntryTools :step="played.step" />
    </div>
  </li>
</template>

<style scoped>
.headline {
  font-size: 0.9375rem;
  font-weight: 500;
}

.details {
  display: grid;
  gap: 4px;
  margin-bottom: 10px;
  padding-left: 12px;
  border-left: 2px solid var(--line);
}
</style>
