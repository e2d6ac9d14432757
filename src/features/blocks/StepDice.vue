<script setup lang="ts">
import { computed, ref } from 'vue'
import { enemyOf, targetsOf, type FireStep } from '@/core/blocks/firing'
import { findById } from '@/core/model/lists'
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import type { Domain } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { typesText } from '@/text/sentences/firing'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import RuleLink from '@/widgets/rule-links/RuleLink.vue'
import type { FiringOrderDraft, Roll } from './firing-order-draft'
import VolleyDice from './VolleyDice.vue'

const props = defineProps<{
  rules: BlockRules
  types: readonly UnitType[]
  step: FireStep
}>()
const draft = defineModel<FiringOrderDraft>({ required: true })

const targets = computed(() => targetsOf(props.rules, props.types, draft.value, props.step))
const picked = ref<Domain>()
const own = computed(() => findById(props.types, props.step.units[0])?.domain ?? 'land')
/** Until the players say, a step fires at its own kind, or else at whatever is there. */
const target = computed(() => {
  const among = (domain?: Domain): (typeof targets.value)[number] | undefined =>
    targets.value.find((each) => each.domain === domain)
  const likeliest =
    props.step.units.length === 1 && props.step.id === props.step.units[0]
      ? among(own.value)
      : undefined
  return (
    among(picked.value) ??
    likeliest ??
    among('land') ??
    among('sea') ??
    targets.value[0] ?? { domain: own.value, flak: [] }
  )
})
/** Blocks that are Elite for this battle alone have firepowers of their own. */
const isPromoted = computed(
  () => props.step.elite && props.step.units.some((id) => !props.rules.firing.elite.includes(id)),
)

function record(
  volley: string,
  rolls: Roll[] | undefined,
  strengths?: FiringOrderDraft['strengths'],
): void {
  const others = Object.entries(draft.value.rolls).filter(([key]) => key !== volley)
  draft.value = {
    ...draft.value,
    strengths: { ...draft.value.strengths, ...strengths },
    rolls: { ...Object.fromEntries(others), ...(rolls && { [volley]: rolls }) },
  }
}
</script>

<template>
  <div class="stack detail">
    <SegmentedChoice
      v-if="targets.length > 1"
      :model-value="target.domain"
      :label="t('aide.target')"
      :options="targets.map(({ domain }) => domain)"
      :text="(domain) => t(`aide.at-${domain}`)"
      @update:model-value="picked = $event"
    />
    <VolleyDice
      :model-value="draft.rolls[target.domain]"
      :rules="rules"
      :hex="draft.hex"
      :side="step.side"
      :units="step.units"
      :elite="isPromoted"
      :target="target.domain"
      :label="t('aide.volley')"
      :strengths="draft.strengths"
      @update:model-value="record(target.domain, $event)"
      @strength="(key, steps) => record(target.domain, undefined, { [key]: steps })"
    />
    <section v-if="target.flak.length > 0" class="stack flak">
      <div class="row">
        <p class="grow">
          <span class="row-title">{{ t('aide.flakFrom', { types: typesText(target.flak) }) }}</span>
          <span class="small">{{ t('aide.flakHits', { types: typesText(step.units) }) }}</span>
        </p>
        <RuleLink rule="flak" />
      </div>
      <VolleyDice
        :model-value="draft.rolls[`flak-${target.domain}`]"
        :rules="rules"
        :hex="draft.hex"
        :side="enemyOf(step.side)"
        :units="target.flak"
        target="air"
        :label="t('aide.flak')"
        :strengths="draft.strengths"
        @update:model-value="record(`flak-${target.domain}`, $event)"
        @strength="(key, steps) => record(`flak-${target.domain}`, undefined, { [key]: steps })"
      />
    </section>
  </div>
</template>

<style scoped>
.detail {
  gap: 8px;
}

.flak {
  gap: 0;
  border-top: 1px solid var(--line);
}
</style>
