<script setup lang="ts">
import { Delete, Undo2 } from '@lucide/vue'
import * as v from 'valibot'
import { computed, ref, useId } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { enemySidesOf, type Player } from '@/core/model/state'
import { LOSSES, type Loss } from '@/core/model/vocabulary'
import { lossOfUnit, scoringUnits } from '@/core/unit-points/scoring-units'
import { newId } from '@/platform/random'
import { useForm } from '@/stores/forms'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useUndo } from '@/stores/undo'
import { numberText, t } from '@/text/i18n'
import { armyChoiceText } from '@/text/sentences/army-units'
import { dotted } from '@/text/sentences/names'
import IconButton from '@/ui/buttons/IconButton.vue'
import { parseNumber } from '@/ui/fields/parse-number'
import NameChoice from '@/widgets/score/NameChoice.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import LossButton from './LossButton.vue'

const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '.5', '0']

const props = defineProps<{ player: Player }>()
const actions = useGameActions()
const undoing = useUndo()
const { scope, ledger, state, names } = useGame()
const fieldId = useId()

const FormSchema = v.object({ owner: v.string(), picked: v.optional(v.string()), text: v.string() })
const { form } = useForm(
  scope,
  `quick-score-${props.player.id}`,
  FormSchema,
  (): v.InferOutput<typeof FormSchema> => ({
    owner: props.player.id,
    text: '',
  }),
)
// Whose list it is lasts only with a cost that is half keyed.
const owner = ref(form.value.owner)
const enemies = computed(() => enemySidesOf(state.value, owner.value))
const picked = ref(form.value.picked)
const by = computed({
  get: () => enemies.value.find((side) => side === picked.value) ?? enemies.value[0] ?? '',
  set: (side) => (picked.value = side),
})

const text = computed({
  get: () => form.value.text,
  set: (keyed) =>
    (form.value = keyed
      ? { owner: owner.value, picked: picked.value, text: keyed }
      : { owner: props.player.id, text: '' }),
})
const cost = computed(() =>
  parseNumber(text.value, { min: 0, max: LIMITS.score, fractions: 'any' }),
)
const last = computed(() => {
  const entry = ledger.value.done?.top.entry
  const { undo, strike } = undoing.reach(ledger.value)
  const isOwn = undo !== undefined && !strike
  return isOwn && entry?.kind === 'act' && entry.step.action.kind === 'quick-score'
})

/** The newest first, so that the place on the paper list is not lost. */
const keyed = computed(() => {
  const paper = state.value.armies.find(
    ({ player, source }) => player === owner.value && source === 'paper',
  )
  const units = (paper?.units ?? []).flatMap(scoringUnits).reverse()
  return dotted(
    ...units.map((unit) =>
      t(`quick.keyed-${lossOfUnit(unit) ?? 'intact'}`, { cost: numberText(unit.cost) }),
    ),
  )
})

function key(pressed: string): void {
  const next = text.value + pressed
  if (/^\d{1,5}(\.5)?$/.test(next)) text.value = next
}

/** The cost is cleared at once, so that a double tap scores once and the next can be keyed. */
function score(loss: Loss): void {
  if (typeof cost.value !== 'number') return
  const action = {
    kind: 'quick-score',
    player: owner.value,
    unit: newId(),
    cost: cost.value,
    loss,
    by: enemies.value.length > 1 ? by.value : undefined,
  } as const
  if (actions.recordQuietly(() => action)) text.value = ''
}
</script>

<template>
  <AppSheet :title="t('quick.title')" rule="unit-points" tall>
    <VerdictCard compact />
    <NameChoice
      v-model="owner"
      :label="t('armies.whose')"
      :options="state.players.map(({ id }) => id)"
      :text="(id) => armyChoiceText(names.player(id), state.players.length)"
    />
    <NameChoice
      v-if="enemies.length > 1"
      v-model="by"
      :label="t('battle.hitBy')"
      show-label
      :options="enemies"
      :text="(side) => names.side(side).side"
    />
    <div class="last" role="status">
      <p class="small grow">{{ keyed || t('quick.help') }}</p>
      <IconButton v-if="last" :icon="Undo2" :label="t('common.undo')" @click="undoing.undo" />
    </div>
    <template #dock>
      <div class="keys">
        <div class="cost">
          <label :for="fieldId" class="row-title">{{ t('quick.cost') }}</label>
          <input
            :id="fieldId"
            v-model="text"
            class="figure"
            inputmode="none"
            autocomplete="off"
            maxlength="8"
          />
        </div>
        <button
          v-for="each in KEYS"
          :key="each"
          type="button"
          class="button figure"
          @click="key(each)"
        >
          {{ each }}
        </button>
        <button
          type="button"
          class="button"
          :aria-label="t('quick.erase')"
          @click="text = text.replace(/\.?.$/, '')"
        >
          <Delete :size="22" />
        </button>
        <div class="losses">
          <LossButton
            v-for="loss in LOSSES.toReversed()"
            :key="loss"
            :loss="loss"
            lit
            :disabled="typeof cost !== 'number'"
            @click="score(loss)"
          />
        </div>
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
.last {
  display: flex;
  align-items: center;
  min-height: var(--target);
  margin-block: -6px -12px;
}

.keys {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 5px;
}

.cost {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 8px;
}

label {
  max-width: 50%;
}

input {
  flex: 1;
  min-height: var(--target);
  padding: 0 12px;
  border: 1px solid var(--muted);
  border-radius: var(--radius);
  background: var(--card);
  font-size: 1.875rem;
  text-align: end;
}

.button {
  min-height: var(--target);
  padding-block: 0;
}

.button.figure {
  font-size: 1.5rem;
}

.losses {
  display: flex;
  grid-column: 1 / -1;
  gap: 5px;
}

.losses > .loss {
  flex: 1;
  grid-auto-flow: column;
  align-items: center;
  gap: 7px;
  min-height: 52px;
  font-size: min(1.4375rem, 9vw);
}
</style>
