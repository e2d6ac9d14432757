<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { noteOf } from '@/core/actions/action'
import type { Played } from '@/core/ledger/course'
import { visibleTo } from '@/core/ledger/visibility'
import type { ObjectionCode } from '@/core/model/decision'
import { findById } from '@/core/model/lists'
import { useGame } from '@/stores/game-in-view'
import { hasText, t } from '@/text/i18n'
import { consequencesOf } from '@/text/sentences/consequences'
import { clockText } from '@/text/sentences/dates'
import { headline } from '@/text/sentences/headline'
import { dotted } from '@/text/sentences/names'
import ConsequenceList from '@/widgets/actions/ConsequenceList.vue'
import { iconOf } from '@/widgets/actions/entry-icons'
import InitiativeDice from '@/widgets/dice/InitiativeDice.vue'
import StrikeDice from '@/widgets/dice/StrikeDice.vue'
import PeekButton from '@/widgets/secrets/PeekButton.vue'
import EntryTools from './EntryTools.vue'

const props = defineProps<{ played: Played }>()
const { state } = useGame()

const open = ref(false)
const isPeeked = ref(false)
const secretOwner = computed(() =>
  findById(state.value.players, visibleTo(props.played.step, null, state.value).secretOf),
)
const step = computed(() =>
  visibleTo(props.played.step, (isPeeked.value && secretOwner.value?.id) || null, state.value),
)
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
  isPeeked.value = false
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
      <component :is="iconOf(step.action)" :size="20" class="accent" />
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
      <PeekButton v-if="secretOwner" v-model="isPeeked" :player="secretOwner" />
      <EntryTools :step="played.step" />
    </div>
  </li>
</template>

<style scoped>
.row {
  gap: 10px;
}

.headline {
  font: 600 1.0625rem/1.15 var(--display);
}

.details {
  display: grid;
  gap: 4px;
  margin-bottom: 10px;
  border-top: 1px dashed var(--line);
}
</style>
