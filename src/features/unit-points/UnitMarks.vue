<script setup lang="ts">
import type { ScoringUnit } from '@/core/model/army'
import type { Id } from '@/core/model/values'
import type { Loss } from '@/core/model/vocabulary'
import { lossOfUnit } from '@/core/unit-points/scoring-units'
import { canBeHalved } from '@/core/unit-points/unit'
import { useGameActions } from '@/stores/game-actions'
import { t } from '@/text/i18n'

const MARKS = [null, 'half', 'destroyed'] as const

/** With more than two sides, `by` is the one that a tap scores for. */
const props = defineProps<{ name: string; unit: ScoringUnit; by?: Id }>()
const actions = useGameActions()

function record(loss: Loss | null): void {
  const { unit, part } = props.unit
  const action = { kind: 'mark-unit', unit, part, loss, by: props.by } as const
  void actions.recordQuietly(() => action)
}
</script>

<template>
  <div class="segments marks" role="group" :aria-label="name">
    <button
      v-for="mark in MARKS"
      :key="String(mark)"
      type="button"
      :class="mark"
      :aria-pressed="mark === lossOfUnit(unit)"
      :disabled="mark === 'half' && !canBeHalved(unit.strength)"
      @click="record(mark)"
    >
      {{ t(`battle.mark-${mark ?? 'intact'}`) }}
      <span v-if="mark === 'destroyed'">{{ t('battle.orFled') }}</span>
    </button>
  </div>
</template>

<style scoped>
.marks > .destroyed {
  flex-grow: 2;
  line-height: 1.15;
}

.marks > :disabled {
  color: color-mix(in srgb, var(--ink) 30%, transparent);
  opacity: 1;
}

span {
  display: block;
  font-size: 0.6875rem;
  font-weight: 400;
}

.destroyed:not([aria-pressed='true']) span {
  color: var(--muted);
}
</style>
