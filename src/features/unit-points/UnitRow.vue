<script setup lang="ts">
import { computed } from 'vue'
import type { ScoringUnit } from '@/core/model/army'
import { colourOfSide } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { lossOfUnit } from '@/core/unit-points/scoring-units'
import { pointsFor } from '@/core/unit-points/unit'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { conditionText, pointsText, thresholdText } from '@/text/sentences/army-units'
import { dotted } from '@/text/sentences/names'
import UnitMarks from './UnitMarks.vue'

/** `credited` is the side that it scores for. With more than two sides, a tap scores for `by`. */
const props = defineProps<{ name: string; unit: ScoringUnit; by?: Id; credited?: Id }>()
const sheets = useSheets()
const { state, names } = useGame()

const loss = computed(() => lossOfUnit(props.unit))
const unhurt = computed(() => dotted(pointsText(props.unit.cost), thresholdText(props.unit)))
const noted = computed(() => {
  const { unit, by, credited } = props
  const what = conditionText(unit) || (loss.value && t(`battle.state-${loss.value}`))
  const whose = loss.value && by && credited && t('battle.scoresFor', names.value.side(credited))
  return what && (whose ? dotted(conditionText(unit), whose) : dotted(pointsText(unit.cost), what))
})
</script>

<template>
  <li class="unit-row" :class="loss">
    <button
      type="button"
      class="about"
      @click="sheets.openSheet('unit', { unit: unit.unit, part: unit.part?.toString() })"
    >
      <span class="row-title">{{ name }}</span>
      <span class="small unhurt" :class="{ replaced: noted }">{{ unhurt }}</span>
      <span v-if="noted" class="small noted">{{ noted }}</span>
      <span v-if="loss" class="figure" :data-colour="credited && colourOfSide(state, credited)">{{
        signedText(pointsFor(unit.cost, loss))
      }}</span>
    </button>
    <UnitMarks :name="name" :unit="unit" :by="by" :credited="by && credited" />
  </li>
</template>

<style scoped>
.unit-row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 6px;
  padding: 1px 3px 1px 10px;
}

/* The figure's room and the replaced line are kept, so that a mark moves no other row. */
.about {
  display: grid;
  flex: 999 1 9rem;
  grid-template-columns: 1fr minmax(2.5rem, auto);
  align-content: center;
  min-height: var(--target);
  text-align: start;
}

.row-title {
  font-size: min(1.1875rem, 9vw);
  line-height: 1.05;
}

.destroyed .row-title {
  color: var(--muted);
}

.small {
  grid-area: 2 / 1;
  font-size: 0.75rem;
  line-height: 1.2;
}

.unhurt,
.noted:last-child {
  grid-column: 1 / -1;
}

.replaced {
  visibility: hidden;
}

.figure {
  grid-area: 1 / 2 / 3;
  place-self: center end;
  color: var(--tint);
  font-size: 1.375rem;
}
</style>
