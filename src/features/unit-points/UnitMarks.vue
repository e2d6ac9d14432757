<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import type { ScoringUnit } from '@/core/model/army'
import type { Id } from '@/core/model/values'
import type { Loss } from '@/core/model/vocabulary'
import { lossOfUnit } from '@/core/unit-points/scoring-units'
import { canBeHalved } from '@/core/unit-points/unit'
import { useGameActions } from '@/stores/game-actions'
import { t } from '@/text/i18n'
import LossButton from './LossButton.vue'

const MARKS = ['half', 'destroyed'] as const
const DOUBLE_TAP_MS = 400

/** With more than two sides, `by` is the one that a tap scores for, and `credited` the one it does. */
const props = defineProps<{
  name: string
  unit: ScoringUnit
  by?: Id
  credited?: Id
  /** With a button for Intact. Without it, a second tap takes a mark off. */
  withIntact?: boolean
}>()
const actions = useGameActions()

function record(loss: Loss | null): void {
  const { unit, part } = props.unit
  const action = { kind: 'mark-unit', unit, part, loss, by: props.by } as const
  actions.recordQuietly(() => action)
}

// The app's guard would swallow a quick tap on the next row too, and these taps come in runs.
let last: { loss: Loss; at: number } | undefined

function tap(loss: Loss, { timeStamp }: MouseEvent): void {
  const isDouble = last?.loss === loss && timeStamp - last.at < DOUBLE_TAP_MS
  if (isDouble) return
  last = { loss, at: timeStamp }
  const isMarked = loss === lossOfUnit(props.unit) && props.by === props.credited
  record(isMarked && !props.withIntact ? null : loss)
}
</script>

<template>
  <div class="marks" :class="{ wide: withIntact }" role="group" :aria-label="name">
    <button
      v-if="withIntact"
      type="button"
      class="tile"
      :aria-pressed="!lossOfUnit(unit)"
      @click="((last = undefined), record(null))"
    >
      <ShieldCheck :size="18" />{{ t('battle.mark-intact') }}
    </button>
    <LossButton
      v-for="loss in MARKS"
      :key="loss"
      :loss="loss"
      :lit="loss === lossOfUnit(unit)"
      :aria-pressed="loss === lossOfUnit(unit)"
      :disabled="loss === 'half' && !canBeHalved(unit.strength)"
      @click="tap(loss, $event)"
    />
  </div>
</template>

<style scoped>
.marks {
  display: flex;
  flex-grow: 1;
  gap: 4px;
}

.marks > button {
  flex-grow: 1;
}

.wide {
  flex-grow: 0;
}

.wide > button {
  flex: 1;
  gap: 3px;
  min-height: 56px;
  font-size: min(1.125rem, 8vw);
}

.wide > .loss:not(.lit) {
  background: var(--card);
  box-shadow: inset 0 -3px var(--edge);
  color: var(--ink);
}
</style>
