<script setup lang="ts">
import * as v from 'valibot'
import { computed, ref } from 'vue'
import { useDraft } from '@/app/drafts'
import { t } from '@/app/i18n'
import { useEdited, useGame } from '@/app/open-game'
import { unitText } from '@/app/words/units'
import type { Action } from '@/core/actions/action'
import { TallySchema, type Tally } from '@/core/model/result'
import { enemySidesOf, isSameTally, tallied } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { Loss } from '@/core/model/vocabulary'
import { blockPoints } from '@/core/readings/score-sheet'
import NoteField from '@/ui/NoteField.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import StepperRow from '@/ui/StepperRow.vue'
import ActionSheet from '../game/ActionSheet.vue'

const props = defineProps<{ loss: Loss }>()
const { scope, state, names } = useGame()
const edited = useEdited('count-blocks')

const owner = ref(state.value.players[0]?.id ?? '')
const enemies = computed(() => enemySidesOf(state.value, owner.value))
const preferred = ref<Id>()
const by = computed(
  () => enemies.value.find((side) => side === preferred.value) ?? enemies.value[0] ?? '',
)
const note = ref<string>()
const draftKey = `count-${props.loss}-${state.value.turn.serial}`
const { draft: changed } = useDraft(scope, draftKey, v.array(TallySchema), () =>
  (edited?.counts ?? []).map((count) => ({ ...count, loss: props.loss })),
)

const action = computed((): Action => ({
  kind: 'count-blocks',
  loss: props.loss,
  counts: changed.value,
  note: note.value,
}))

function keyOf(unit: Id): Omit<Tally, 'count'> {
  return { owner: owner.value, by: by.value, unit, loss: props.loss }
}

function countOf(unit: Id): number {
  return (
    changed.value.find((each) => isSameTally(each, keyOf(unit)))?.count ??
    tallied(state.value, keyOf(unit))
  )
}

function setCount(unit: Id, count: number): void {
  changed.value = [
    ...changed.value.filter((each) => !isSameTally(each, keyOf(unit))),
    { ...keyOf(unit), count },
  ]
}
</script>

<template>
  <ActionSheet
    :title="t(`losses.title-${loss}`)"
    :subtitle="t(`losses.about-${loss}`)"
    rule="unit-points"
    tall
    preview="none"
    :action="action"
    :draft-key="draftKey"
    :label="t('losses.commit')"
  >
    <template #bar>
      <div class="stack">
        <SegmentedChoice
          v-model="owner"
          :label="t('losses.whose')"
          show-label
          :options="state.players.map(({ id }) => id)"
          :text="names.player"
        />
        <SegmentedChoice
          v-if="enemies.length > 1"
          :model-value="by"
          :label="t('losses.by')"
          show-label
          :options="enemies"
          :text="(side) => names.side(side).side"
          @update:model-value="preferred = $event"
        />
      </div>
    </template>
    <div class="card rows">
      <StepperRow
        v-for="{ id: unit } in state.rules.production?.units"
        :key="unit"
        :model-value="countOf(unit)"
        :title="unitText(unit)"
        :detail="
          state.rules.unitPoints &&
          t('losses.each', {
            points: t('score.points', { count: blockPoints(state.rules, unit, loss) }),
            ...names.side(by),
          })
        "
        @update:model-value="setCount(unit, $event)"
      />
    </div>
    <NoteField v-if="loss === 'destroyed'" v-model="note" />
  </ActionSheet>
</template>
