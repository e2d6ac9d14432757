<script setup lang="ts">
import { Dices } from '@lucide/vue'
import * as v from 'valibot'
import { computed } from 'vue'
import type { Action } from '@/core/actions/action'
import { ResearchActionSchema } from '@/core/actions/research'
import { LIMITS } from '@/core/model/limits'
import { sum } from '@/core/model/lists'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { DiceSchema, type Id } from '@/core/model/values'
import { rollDice } from '@/platform/random'
import { useDraft } from '@/stores/drafts'
import { useEdited, useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { toSpendText } from '@/text/sentences/spending'
import { technologyText } from '@/text/sentences/technologies'
import StepperRow from '@/ui/fields/StepperRow.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import DieFace from '@/widgets/dice/DieFace.vue'
import TechnologyCharts from './TechnologyCharts.vue'

const FormSchema = v.object({
  ...v.pick(ResearchActionSchema, ['dice', 'partners', 'won']).entries,
  /** The app's own dice. They are kept, so that Back is neither a loss nor a second chance. */
  rolled: v.optional(DiceSchema),
})

const props = defineProps<{ actor: Player }>()
const { scope, state, names, money } = useGame()
const edited = useEdited('research')
const draftKey = `research-${state.value.turn.serial}-${props.actor.id}`
const { draft: form } = useDraft(scope, draftKey, FormSchema, () =>
  v.parse(FormSchema, edited ?? { dice: 1 }),
)

const rules = computed(() => state.value.rules.research)
const price = computed(() => form.value.dice * (rules.value?.dieCost ?? 0))
const succeeds = (die: number): boolean => die >= (rules.value?.succeedsOn ?? Infinity)
const hasFailed = computed(() => !!form.value.rolled && !form.value.rolled.some(succeeds))

const shares = computed(() =>
  economiesOf(state.value, props.actor)
    .filter(({ partOf }) => partOf)
    .map(({ id: player }) => {
      const amount = form.value.partners?.find((each) => each.player === player)?.amount ?? 0
      return { player, amount: Math.min(amount, price.value) }
    }),
)

function setShare(player: Id, amount: number): void {
  const partners = shares.value.map((each) => (each.player === player ? { player, amount } : each))
  form.value = { ...form.value, partners }
}

const action = computed((): Action => {
  const { dice, won } = form.value
  const partners = shares.value.filter(({ amount }) => amount > 0)
  return {
    kind: 'research',
    actor: props.actor.id,
    dice,
    ...(partners.length > 0 && { partners }),
    ...(won && { won }),
  }
})
</script>

<template>
  <ActionSheet
    v-if="rules"
    :title="t('research.title', { player: names.power(actor.id) })"
    :subtitle="toSpendText(state, actor)"
    :player="actor"
    rule="research"
    tall
    preview="none"
    :action="action"
    :label="
      t(form.won ? 'research.commitWon' : 'research.commit', {
        amount: money(price),
        technology: form.won && technologyText(form.won),
      })
    "
    :draft-key="draftKey"
  >
    <div class="card rows">
      <StepperRow
        v-if="!form.rolled"
        :model-value="form.dice"
        :title="t('research.dice')"
        :detail="t('research.diceDetail', { amount: money(rules.dieCost), face: rules.succeedsOn })"
        :min="1"
        :max="LIMITS.count"
        @update:model-value="form = { ...form, dice: $event }"
      />
      <StepperRow
        v-for="{ player, amount } in shares"
        :key="player"
        :model-value="amount"
        :title="t('research.share', { player: names.player(player) })"
        :detail="
          t('research.rest', {
            player: names.player(actor.id),
            amount: money(price - sum(shares, (each) => each.amount)),
          })
        "
        :max="price"
        @update:model-value="setShare(player, $event)"
      />
      <p v-if="form.rolled" class="row faces" role="status">
        <DieFace
          v-for="(die, index) in form.rolled"
          :key="index"
          :die="die"
          :hollow="!succeeds(die)"
        />
        <span class="row-title">{{
          t(hasFailed ? 'research.nothing' : 'research.breakthrough')
        }}</span>
      </p>
      <button
        v-else
        type="button"
        class="row link"
        @click="form = { ...form, rolled: rollDice(form.dice), won: undefined }"
      >
        <Dices :size="20" />{{ t('initiative.roll') }}
      </button>
    </div>
    <TechnologyCharts
      v-if="!hasFailed"
      :model-value="form.won"
      :technologies="rules.technologies"
      :owned="actor.technologies ?? []"
      :rolls="!!form.rolled"
      @update:model-value="form = { ...form, won: $event }"
    />
  </ActionSheet>
</template>

<style scoped>
.faces {
  flex-wrap: wrap;
}
</style>
