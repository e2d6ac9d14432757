<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { declarations, EndTurnSchema, extrasOf, type EndTurn } from '@/core/actions/end-turn'
import { withWarChange } from '@/core/actions/set-wars'
import { incomeOf } from '@/core/economy/income'
import { answerTo } from '@/core/economy/questions'
import { applyAll } from '@/core/model/apply'
import type { Objective } from '@/core/model/board'
import { sum } from '@/core/model/lists'
import { economiesOf } from '@/core/model/powers'
import { atWar, type Player } from '@/core/model/state'
import { DIE_FACES, IdSchema, type Id } from '@/core/model/values'
import { bondDiceOf } from '@/core/powers/technologies'
import { mayDeclareOn, rivalsOf } from '@/core/wars/wars'
import { useDraft } from '@/stores/drafts'
import { useGame } from '@/stores/game-in-view'
import { listText, numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import WarChips from '@/widgets/players/WarChips.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import { lossByDice, TakingsFormSchema, type TakingsForm } from './convoy-form'
import EconomyIncome from './EconomyIncome.vue'
import UnitsToPlace from './UnitsToPlace.vue'
import { collectDraftKey } from './use-collection'

const props = defineProps<{ actor: Player }>()
const { scope, former, state, names } = useGame()

const draftKey = collectDraftKey(state.value, props.actor)
const undone = former.value
const FormSchema = v.object({
  ...EndTurnSchema.entries,
  ...TakingsFormSchema.entries,
  partners: v.optional(v.array(v.object({ player: IdSchema, ...TakingsFormSchema.entries }))),
})
type Form = v.InferOutput<typeof FormSchema>
const { draft } = useDraft(scope, draftKey, FormSchema, (): Form =>
  undone?.kind === 'end-turn' && undone.actor === props.actor.id
    ? undone
    : { kind: 'end-turn', actor: props.actor.id },
)

const economies = computed(() => economiesOf(state.value, props.actor))

/** What says nothing is left out, so that a control that is put back leaves no draft. */
function change(changes: Partial<Form>): void {
  const said = Object.entries({ ...draft.value, ...changes }).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value !== undefined,
  )
  draft.value = v.parse(FormSchema, Object.fromEntries(said))
}

function takingsFormOf(economy: Id): TakingsForm {
  const own =
    economy === props.actor.id
      ? draft.value
      : draft.value.partners?.find(({ player }) => player === economy)
  return v.parse(TakingsFormSchema, own ?? {})
}

function setTakings(player: Id, form: TakingsForm): void {
  if (player === props.actor.id)
    return change({ zones: undefined, convoyLoss: undefined, bonds: undefined, ...form })
  const others = (draft.value.partners ?? []).filter((each) => each.player !== player)
  change({ partners: Object.keys(form).length > 0 ? [...others, { player, ...form }] : others })
}

function takingsIn(economy: Id): Pick<EndTurn, 'convoyLoss' | 'bonds'> {
  const form = takingsFormOf(economy)
  const { convoyLoss = lossByDice(state.value, economy, form), bonds } = form
  return { ...(convoyLoss && { convoyLoss }), ...(bonds && { bonds }) }
}

const action = computed((): EndTurn => {
  const partners = (draft.value.partners ?? []).map(({ player }) => ({
    player,
    ...takingsIn(player),
  }))
  return {
    ...v.parse(v.omit(EndTurnSchema, ['convoyLoss', 'bonds', 'partners']), draft.value),
    ...takingsIn(props.actor.id),
    ...(partners.length > 0 && { partners }),
  }
})

/** The table with the wars and answers as they stand on this sheet. */
const declared = computed(() =>
  applyAll(state.value, declarations(state.value, props.actor, action.value)),
)
const declarable = computed(() => mayDeclareOn(declared.value, props.actor).map(names.value.power))

function collectedBy(economy: Player): number {
  const { convoyLoss, bonds } = extrasOf(declared.value, economy, action.value)
  return incomeOf(declared.value, economy).total + bonds - convoyLoss
}
const total = computed(() => sum(economies.value, collectedBy))

function mostBondsFor(economy: Player): number | undefined {
  const others = economies.value.filter((each) => each !== economy)
  const most = bondDiceOf(state.value, economy.id) * DIE_FACES
  return most > 0 ? most - sum(others, ({ id }) => takingsFormOf(id).bonds ?? 0) : undefined
}

function setWar(other: Id, isWar: boolean): void {
  change({ wars: withWarChange(state.value, props.actor, action.value.wars ?? [], other, isWar) })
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
    :title="t('collect.title', { player: names.power(actor.id) })"
    :player="actor"
    rule="income"
    tall
    preview="none"
    :action="action"
    :label="t('table.endTurn', { amount: numberText(total) })"
    :draft-key="draftKey"
  >
    <template #figure>
      <span class="figure total">{{ signedText(total) }}</span>
    </template>
    <UnitsToPlace v-for="economy in economies" :key="economy.id" :player="economy" />
    <AlertCard v-if="declarable.length > 0" tone="plain" rule="wars">
      {{ t('collect.mayDeclare', { player: names.power(actor.id), rivals: listText(declarable) }) }}
    </AlertCard>
    <template v-for="economy in economies" :key="economy.id">
      <h3 class="heading">
        {{
          economies.length > 1
            ? `${names.player(economy.id)} ${signedText(collectedBy(economy))}`
            : t('table.income')
        }}
      </h3>
      <EconomyIncome
        :model-value="takingsFormOf(economy.id)"
        :economy="economy"
        :table="declared"
        :most-bonds="mostBondsFor(economy)"
        @update:model-value="setTakings(economy.id, $event)"
        @answer="setAnswer"
      />
    </template>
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
