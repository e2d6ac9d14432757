<script setup lang="ts">
import * as v from 'valibot'
import { computed, ref } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import { TallySchema, type Tally } from '@/core/model/result'
import { enemySidesOf, isSameTally, tallied } from '@/core/model/state'
import { NoteSchema, type Id } from '@/core/model/values'
import type { Loss } from '@/core/model/vocabulary'
import { blockPoints } from '@/core/queries/score-sheet'
import { countDraftKey } from '@/stores/count-draft'
import { useDraft } from '@/stores/drafts'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { changeText } from '@/text/sentences/amounts'
import { dotted } from '@/text/sentences/names'
import { unitText } from '@/text/sentences/units'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import NoteField from '@/widgets/actions/NoteField.vue'
import BlockCountRow from './BlockCountRow.vue'
import BlockPad, { type PadKey } from './BlockPad.vue'
import PlayerChoice from './PlayerChoice.vue'

const props = defineProps<{ loss: Loss }>()
const { scope, state, names } = useGame()
const edited = useEdited('count-blocks')

const owner = ref(state.value.players[0]?.id ?? '')
const enemies = computed(() => enemySidesOf(state.value, owner.value))
const preferred = ref<Id>()
const by = computed(
  () => enemies.value.find((side) => side === preferred.value) ?? enemies.value[0] ?? '',
)
const FormSchema = v.object({ tallies: v.array(TallySchema), note: NoteSchema })

/** Every count that this sheet can set, as it is recorded or as the entry being edited set it. */
const untouched = computed((): Tally[] =>
  state.value.players.flatMap(({ id: owner }) =>
    enemySidesOf(state.value, owner).flatMap((by) =>
      (state.value.rules.production?.units ?? []).map(({ id: unit }) => {
        const key = { owner, by, unit, loss: props.loss }
        const set = edited?.counts.find((each) => isSameTally({ ...each, loss: props.loss }, key))
        return { ...key, count: set?.count ?? tallied(state.value, key) }
      }),
    ),
  ),
)
const draftKey = countDraftKey(props.loss)
const { field } = useForm(scope, draftKey, FormSchema, () => ({
  tallies: untouched.value,
  note: edited?.note,
}))
const [tallies, note] = [field('tallies'), field('note')]

// Format 1 kept these drafts as bare counts.
const old = useDraft(
  scope,
  `${draftKey}-${state.value.turn.serial}`,
  v.array(TallySchema),
  () => [],
)
if (old.draft.value.length > 0) {
  tallies.value = tallies.value.map(
    (tally) => old.draft.value.find((each) => isSameTally(each, tally)) ?? tally,
  )
  old.discard()
}

const changed = computed(() =>
  tallies.value.filter((each) => each.count !== tallied(state.value, each)),
)
const shown = computed(() =>
  tallies.value.filter((each) => each.owner === owner.value && each.by === by.value),
)

const counted = computed(() =>
  shown.value.filter((each) => each.count > 0 || changed.value.includes(each)),
)
const players = computed(() =>
  state.value.players.map(({ id, colour }) => ({ id, colour, name: names.value.player(id) })),
)
const colour = computed(() => findById(players.value, owner.value)?.colour)

/** A change on another player's page is recorded too, so all of them are named. */
const changesText = computed(() =>
  changed.value
    .map((each) => {
      const block = { player: names.value.player(each.owner), unit: unitText(each.unit) }
      return `${t('score.blockOf', block)} ${changeText(tallied(state.value, each), each.count)}`
    })
    .join(', '),
)

function detailOf(tally: Tally): string {
  const { rules } = state.value
  return dotted(
    changed.value.includes(tally) && t('losses.recorded', { count: tallied(state.value, tally) }),
    rules.unitPoints &&
      t('losses.each', {
        points: t('score.points', { count: blockPoints(rules, tally.unit, props.loss) }),
        ...names.value.side(by.value),
      }),
  )
}

function setCount(tally: Tally, count: number): void {
  tallies.value = tallies.value.map((each) => (each === tally ? { ...each, count } : each))
}

function keyOf(unit: Id): PadKey {
  const count = shown.value.find((each) => each.unit === unit)?.count
  return { label: t('common.more', { label: unitText(unit) }), description: String(count), count }
}

function addOne(unit: Id): void {
  const tally = shown.value.find((each) => each.unit === unit)
  if (tally) setCount(tally, Math.min(tally.count + 1, LIMITS.count))
}
</script>

<template>
  <ActionSheet
    :title="t(`losses.title-${loss}`)"
    rule="unit-points"
    tall
    preview="none"
    :action="{ kind: 'count-blocks', loss, counts: changed, note }"
    :draft-key="draftKey"
    :label="t('losses.commit')"
  >
    <template #bar>
      <div class="stack">
        <PlayerChoice v-model="owner" :label="t('losses.whose')" :players="players" />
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
    <p class="small">{{ t(`losses.about-${loss}`) }}</p>
    <BlockPad
      class="card blocks"
      :types="state.rules.production?.units ?? []"
      :colour="colour"
      :key-of="keyOf"
      @pick="addOne"
    />
    <div v-if="counted.length > 0" class="card rows">
      <BlockCountRow
        v-for="tally in counted"
        :key="tally.unit"
        :model-value="tally.count"
        :unit="tally.unit"
        :colour="colour"
        :title="unitText(tally.unit)"
        :detail="detailOf(tally)"
        @update:model-value="setCount(tally, $event)"
      />
    </div>
    <NoteField v-if="loss === 'destroyed'" v-model="note" />
    <template v-if="changed.length > 0" #dock>
      <p class="small" role="status">{{ t('losses.unrecorded', { changes: changesText }) }}</p>
    </template>
  </ActionSheet>
</template>

<style scoped>
.blocks {
  padding: 4px 4px 6px;
}
</style>
