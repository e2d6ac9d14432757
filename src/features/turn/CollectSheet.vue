<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { convoyLossOf, declarations, EndTurnSchema, type EndTurn } from '@/core/actions/end-turn'
import { convoyLosses, convoyZonesOf, isConvoyImmune } from '@/core/economy/convoys'
import { incomeOf } from '@/core/economy/income'
import { answerTo } from '@/core/economy/questions'
import { applyAll } from '@/core/model/apply'
import type { Objective } from '@/core/model/board'
import { sum } from '@/core/model/lists'
import { atWar, type Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { mayDeclareOn, rivalsOf } from '@/core/wars/wars'
import { useDraft } from '@/stores/drafts'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { listText } from '@/text/sentences/names'
import StepperRow from '@/ui/fields/StepperRow.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import WarChips from '@/widgets/players/WarChips.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import { ZoneFormSchema, type ZoneForm } from './convoy-form'
import ConvoyZones from './ConvoyZones.vue'
import IncomeSum from './IncomeSum.vue'
import UnitsToPlace from './UnitsToPlace.vue'
import { collectDraftKey } from './use-collection'

const props = defineProps<{ actor: Player }>()
const { scope, former, state, names } = useGame()

const draftKey = collectDraftKey(state.value, props.actor)
const undone = former.value
/** The dice share the draft, so that they are cleared and used up with it. Only their total is stored. */
const FormSchema = v.object({
  ...EndTurnSchema.entries,
  zones: v.optional(v.array(ZoneFormSchema)),
})
type Form = v.InferOutput<typeof FormSchema>
const { draft } = useDraft(scope, draftKey, FormSchema, (): Form =>
  undone?.kind === 'end-turn' && undone.actor === props.actor.id
    ? undone
    : { kind: 'end-turn', actor: props.actor.id },
)

const zoneLosses = computed(() =>
  convoyLosses(convoyZonesOf(state.value, props.actor.id), draft.value.zones ?? []),
)
const fromDice = computed(() => sum(zoneLosses.value, ({ lost }) => lost))
const hasDice = computed(() => !!draft.value.zones?.some(({ dice }) => dice.length > 0))

/** What says nothing is left out, so that a control that is put back leaves no draft. */
function change(changes: Partial<Form>): void {
  const { wars, answers, zones, convoyLoss, ...rest } = { ...draft.value, ...changes }
  draft.value = {
    ...rest,
    ...(wars?.length && { wars }),
    ...(answers?.length && { answers }),
    ...(zones?.length && { zones }),
    ...(convoyLoss !== undefined && convoyLoss !== fromDice.value && { convoyLoss }),
  }
}

/** A total that was set by hand stands until the dice change. */
function setZones(zones: ZoneForm[]): void {
  const diceIn = (forms: ZoneForm[] = []): number => sum(forms, ({ dice }) => dice.length)
  change(diceIn(zones) === diceIn(draft.value.zones) ? { zones } : { zones, convoyLoss: undefined })
}

const action = computed((): EndTurn => {
  const { convoyLoss = fromDice.value, ...rest } = v.parse(EndTurnSchema, draft.value)
  return { ...rest, ...(convoyLoss && { convoyLoss }) }
})

/** The table with the wars and answers as they stand on this sheet. */
const declared = computed(() =>
  applyAll(state.value, declarations(state.value, props.actor, action.value)),
)
const income = computed(() => incomeOf(declared.value, props.actor))
const declarable = computed(() => mayDeclareOn(declared.value, props.actor).map(names.value.player))
const convoyLoss = computed(() => convoyLossOf(state.value, income.value.total, action.value))
const convoyDetail = computed(() => {
  if (isConvoyImmune(props.actor.id))
    return t('convoys.immune', { player: names.value.player(props.actor.id) })
  return hasDice.value ? t('convoys.total', { amount: fromDice.value }) : t('collect.convoyDetail')
})

// A control put back declares nothing: it must not undo what a later capture brings about.

function setWar(other: Id, isWar: boolean): void {
  const others = (action.value.wars ?? []).filter((war) => war.with !== other)
  const isNew = isWar !== atWar(state.value, props.actor.id, other)
  change({ wars: isNew ? [...others, { with: other, atWar: isWar }] : others })
}

function setAnswer(asked: Objective, answer: boolean): void {
  const objective = asked.id
  const others = (action.value.answers ?? []).filter((each) => each.objective !== objective)
  const unanswered = declarations(state.value, props.actor, { ...action.value, answers: [] })
  const isNew = answer !== answerTo(applyAll(state.value, unanswered), asked)
  change({ answers: isNew ? [...others, { objective, answer }] : others })
}
</script>

<template>
  <ActionSheet
    :title="t('collect.title', { player: names.player(actor.id) })"
    :player="actor"
    rule="income"
    tall
    preview="none"
    :action="action"
    :label="t('table.endTurn', { amount: numberText(income.total - convoyLoss) })"
    :draft-key="draftKey"
  >
    <template #figure>
      <span class="figure total">{{ signedText(income.total - convoyLoss) }}</span>
    </template>
    <UnitsToPlace :player="actor" />
    <AlertCard v-if="declarable.length > 0" tone="plain" rule="wars">
      {{
        t('collect.mayDeclare', { player: names.player(actor.id), rivals: listText(declarable) })
      }}
    </AlertCard>
    <h3 class="heading">{{ t('table.income') }}</h3>
    <IncomeSum :income="income" :table="declared" @answer="setAnswer">
      <li v-if="state.rules.board">
        <StepperRow
          :model-value="convoyLoss"
          :title="t('reasons.convoy')"
          :detail="convoyDetail"
          :max="income.total"
          @update:model-value="change({ convoyLoss: $event })"
        />
      </li>
      <ConvoyZones
        v-if="zoneLosses.length > 0"
        :losses="zoneLosses"
        :model-value="draft.zones ?? []"
        @update:model-value="setZones"
      />
    </IncomeSum>
    <WarChips
      v-if="state.rules.wars"
      :rivals="rivalsOf(state, actor)"
      :names="names"
      :is-at-war="(other) => atWar(declared, actor.id, other)"
      @change="setWar"
    />
  </ActionSheet>
</template>

<style scoped>
.total {
  font-size: min(2.25rem, 11vw);
}
</style>
