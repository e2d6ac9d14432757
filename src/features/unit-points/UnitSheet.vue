<script setup lang="ts">
import { computed } from 'vue'
import { RULE_OF_KIND } from '@/core/actions/regroup'
import type { Army, FieldedUnit, ScoringUnit } from '@/core/model/army'
import { findById } from '@/core/model/lists'
import { enemySidesOf } from '@/core/model/state'
import { FATES } from '@/core/model/vocabulary'
import { creditedSide } from '@/core/queries/armies'
import { lossOfUnit } from '@/core/unit-points/scoring-units'
import { pointsFor } from '@/core/unit-points/unit'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { namedUnits, reasonText, thresholdText } from '@/text/sentences/army-units'
import { dotted } from '@/text/sentences/names'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import SumLine from '@/ui/layout/SumLine.vue'
import NameChoice from '@/widgets/score/NameChoice.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import LossStepper from './LossStepper.vue'
import SpecialCases from './SpecialCases.vue'
import SquadronVehicles from './SquadronVehicles.vue'
import UnitMarks from './UnitMarks.vue'
import { provideCounting } from './use-loss-counting'

const props = defineProps<{ army: Army; unit: FieldedUnit }>()
const sheets = useSheets()
const { state, names } = useGame()
const { count, counted, finish } = provideCounting(props.unit.id)
const now = computed(() => counted.value ?? props)

const parts = computed(() =>
  namedUnits(now.value.army).filter(({ scoring }) => scoring.unit === props.unit.id),
)
/** Abandoning a vehicle can take away the part that the sheet was opened on. */
const shown = computed(
  () =>
    parts.value.find(({ scoring }) => scoring.part?.toString() === sheets.param('part')) ??
    parts.value[0],
)
const enemies = computed(() => enemySidesOf(state.value, props.army.player))

/** What is counted, or why nothing is. A squadron has its vehicles listed instead. */
function countingText({ measure }: ScoringUnit): string {
  if (measure === 'single' || measure === 'unknown') return t(`battle.uncounted-${measure}`)
  return measure === 'vehicles' ? '' : t(`battle.count-${measure}`)
}
</script>

<template>
  <AppSheet
    v-if="shown"
    :title="shown.name"
    :subtitle="dotted(names.player(army.player), names.of(army.name))"
    :player="findById(state.players, army.player)"
    :rule="RULE_OF_KIND[unit.kind]"
    tall
    @submit="finish"
  >
    <UnitMarks
      :name="shown.name"
      :unit="shown.scoring"
      :by="shown.scoring.condition.by"
      with-intact
    />
    <div v-if="unit.kind !== 'squadron'" class="card rows">
      <LossStepper
        v-if="shown.scoring.strength"
        :part="shown.scoring.part"
        :condition="shown.scoring.condition"
        :strength="shown.scoring.strength"
        :title="countingText(shown.scoring)"
        :detail="thresholdText(shown.scoring)"
      />
      <p v-else class="row small">{{ countingText(shown.scoring) }}</p>
    </div>
    <SegmentedChoice
      class="fates"
      :model-value="shown.scoring.condition.fate ?? null"
      :label="t('battle.where')"
      show-label
      :options="[null, ...FATES]"
      :text="(fate) => t(`battle.fates.${fate ?? 'none'}`)"
      @update:model-value="(fate) => count(shown?.scoring.part, () => ({ fate }))"
    />
    <NameChoice
      v-if="enemies.length > 1"
      :model-value="creditedSide(state, army, shown.scoring) ?? ''"
      :label="t('battle.hitBy')"
      show-label
      :options="enemies"
      :text="(side) => names.side(side).side"
      @update:model-value="(by) => count(shown?.scoring.part, () => ({ by }))"
    />
    <SquadronVehicles v-if="now.unit.kind === 'squadron'" :squadron="now.unit" />
    <SpecialCases :army="army" :unit="unit" :shown="shown.scoring" />
    <template #dock>
      <ul class="rows" aria-live="polite">
        <SumLine
          :title="t('battle.gives')"
          :detail="reasonText(shown.scoring, lossOfUnit(shown.scoring))"
          :figure="numberText(pointsFor(shown.scoring.cost, lossOfUnit(shown.scoring)))"
          total
        />
      </ul>
      <button class="button primary">{{ t('common.done') }}</button>
    </template>
  </AppSheet>
</template>

<style scoped>
.fates :deep(button) {
  flex-basis: 40%;
}

.dock > ul {
  margin-block: -8px;
}
</style>
