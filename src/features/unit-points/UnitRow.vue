<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { ScoringUnit } from '@/core/model/army'
import type { Id } from '@/core/model/values'
import { lossOfUnit } from '@/core/unit-points/scoring-units'
import { pointsFor } from '@/core/unit-points/unit'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { conditionText, pointsText, thresholdText } from '@/text/sentences/army-units'
import { dotted } from '@/text/sentences/names'
import UnitMarks from './UnitMarks.vue'

/** With more than two sides, `by` is the one that a tap scores for, and `credited` the one it does. */
const props = defineProps<{ name: string; unit: ScoringUnit; by?: Id; credited?: Id }>()
const sheets = useSheets()
const { names } = useGame()

const loss = computed(() => lossOfUnit(props.unit))
const noted = computed(() =>
  dotted(
    conditionText(props.unit),
    loss.value && props.credited && t('battle.scoresFor', names.value.side(props.credited)),
  ),
)
</script>

<template>
  <li class="unit-row">
    <button
      type="button"
      class="row"
      @click="sheets.openSheet('unit', { unit: unit.unit, part: unit.part?.toString() })"
    >
      <span class="grow">
        <span class="strong">{{ name }}</span>
        <span class="small">{{ dotted(pointsText(unit.cost), thresholdText(unit)) }}</span>
        <span v-if="noted" class="small noted">{{ noted }}</span>
      </span>
      <span class="figure" :class="{ none: !loss }">{{
        numberText(pointsFor(unit.cost, loss))
      }}</span>
      <ChevronRight :size="18" />
    </button>
    <UnitMarks :name="name" :unit="unit" :by="by" />
  </li>
</template>

<style scoped>
.unit-row {
  padding-bottom: 10px;
}

.row {
  gap: 4px;
  padding-block: 7px 5px;
}

.figure {
  min-width: 1.5em;
  text-align: end;
}

.none {
  color: var(--muted);
}

.noted {
  color: var(--warning);
}
</style>
