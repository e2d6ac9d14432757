<script setup lang="ts">
import { Combine, Pencil, Split, Trash, Truck, Ungroup } from '@lucide/vue'
import { computed } from 'vue'
import type { Action } from '@/core/actions/action'
import { canJoinSquadron, canSplit } from '@/core/actions/regroup'
import type { Army, FieldedUnit, ScoringUnit } from '@/core/model/army'
import { scoringUnits } from '@/core/unit-points/scoring-units'
import { newId } from '@/platform/random'
import { useGameActions } from '@/stores/game-actions'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'

const props = defineProps<{ army: Army; unit: FieldedUnit; shown: ScoringUnit }>()
const sheets = useSheets()
const actions = useGameActions()

const isHurt = computed(() => scoringUnits(props.unit).some(({ condition }) => condition.lost))
const hasCompany = computed(
  () => props.army.units.filter(({ kind }) => kind === 'plain').length > 1,
)

/** Only what the sheet is about goes, and not its other half or the rest of its squadron. */
function remove(): void {
  const isPart = scoringUnits(props.unit).length > 1
  const part = isPart ? (props.shown.part ?? null) : undefined
  void record({ kind: 'remove-unit', unit: props.unit.id, part })
}

function open(sheet: 'edit-unit' | 'combine' | 'squadron'): void {
  sheets.openSheet(sheet, { unit: props.unit.id })
}

async function record(action: Action): Promise<void> {
  if (actions.recordTap(action)) await sheets.closeSheet()
}
</script>

<template>
  <h3 class="heading">{{ t('special.title') }}</h3>
  <div class="card rows">
    <template v-if="unit.kind === 'plain'">
      <ListRow
        v-if="canSplit(unit)"
        :icon="Split"
        :title="t('special.split')"
        :detail="t(isHurt ? 'special.splitHurt' : 'special.splitDetail')"
        @click="record({ kind: 'split-squad', unit: unit.id })"
      />
      <ListRow
        v-if="hasCompany"
        :icon="Combine"
        :title="t('special.combine')"
        :detail="t('special.combineDetail')"
        @click="open('combine')"
      />
      <ListRow
        :icon="Truck"
        :title="t('special.squadron')"
        :detail="t(canJoinSquadron(unit) ? 'special.squadronJoin' : 'special.squadronDeclare')"
        @click="open('squadron')"
      />
    </template>
    <ListRow
      v-else
      :icon="Ungroup"
      :title="t(`special.separate-${unit.kind}`)"
      :detail="isHurt && unit.kind === 'combined' ? t('special.splitHurt') : undefined"
      @click="record({ kind: 'separate-unit', unit: unit.id, stem: newId() })"
    />
  </div>
  <div class="pair">
    <button type="button" class="button" @click="open('edit-unit')">
      <Pencil :size="18" />{{ t('special.edit') }}
    </button>
    <button type="button" class="button" @click="remove">
      <Trash :size="18" />{{ t('review.remove') }}
    </button>
  </div>
</template>
