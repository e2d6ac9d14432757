<script setup lang="ts">
import { Dices, Play, Star } from '@lucide/vue'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { targetsOf, type FireStep } from '@/core/blocks/firing'
import { armorFirepower, isOpenWater } from '@/core/blocks/hex'
import { isAt } from '@/core/blocks/marker'
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import { typesText } from '@/text/sentences/firing'
import { dotted } from '@/text/sentences/names'
import { unitText } from '@/text/sentences/units'
import IconButton from '@/ui/buttons/IconButton.vue'
import type { FiringOrderDraft } from './firing-order-draft'
import FiringStep from './FiringStep.vue'

const props = defineProps<{
  rules: BlockRules
  types: readonly UnitType[]
  steps: readonly FireStep[]
  current: number
}>()
const emit = defineEmits<{ jump: [step: FireStep] }>()
const draft = defineModel<FiringOrderDraft>({ required: true })
const list = useTemplateRef('list')

function notesOf(step: FireStep): string[] {
  const { rules, types } = props
  const { hex } = draft.value
  const firesAsArmor = step.id === rules.armor.unit && !isOpenWater(rules, hex.terrain)
  return [
    ...(step.units.includes(step.id)
      ? []
      : [t('aide.asOne', { types: typesText(step.units), count: step.units.length })]),
    ...(firesAsArmor ? [t('aide.armorFires', { firepower: armorFirepower(rules, hex) })] : []),
    ...targetsOf(rules, types, draft.value, step).flatMap(({ domain, flak }) =>
      flak.length > 0 ? t(`aide.flak-${domain}`, { types: typesText(flak) }) : [],
    ),
  ]
}

function isOpen(step: FireStep): boolean {
  return isAt({ at: draft.value.opened }, step)
}

const hasFlak = computed(() =>
  props.steps.some((step) =>
    targetsOf(props.rules, props.types, draft.value, step).some(({ flak }) => flak.length > 0),
  ),
)

function show(selector: string): void {
  list.value?.querySelector(selector)?.scrollIntoView({ block: 'nearest' })
}

onMounted(() => show('[aria-current]'))
watch(
  () => props.current,
  () => show('[aria-current]'),
  { flush: 'post' },
)
watch(
  () => JSON.stringify(draft.value.opened),
  () => show('li:has([aria-expanded=true])'),
  { flush: 'post' },
)
</script>

<template>
  <ol ref="list" class="card rows steps">
    <li
      v-for="(step, index) in steps"
      :key="`${step.side} ${step.id} ${step.elite}`"
      :class="{ past: index < current }"
      :aria-current="index === current ? 'step' : undefined"
    >
      <div class="head">
        <button type="button" class="row" @click="emit('jump', step)">
          <span class="figure place"
            ><Play v-if="index === current" :size="20" /><template v-else>{{
              index + 1
            }}</template></span
          >
          <span class="grow">
            <span class="strong">
              {{ dotted(t(`aide.${step.side}`), unitText(step.id)) }}
              <span v-if="step.elite" class="small elite"
                ><Star :size="12" />{{ t('aide.elite') }}</span
              >
            </span>
            <span v-for="note in notesOf(step)" :key="note" class="small">{{ note }}</span>
          </span>
        </button>
        <IconButton
          :icon="Dices"
          :label="t('aide.diceFor', { step: dotted(t(`aide.${step.side}`), unitText(step.id)) })"
          :aria-expanded="isOpen(step)"
          @click="draft = { ...draft, opened: isOpen(step) ? null : step, rolls: {} }"
        />
      </div>
      <FiringStep
        v-if="isOpen(step)"
        v-model="draft"
        :rules="rules"
        :types="types"
        :step="step"
        :is-marked="index === current"
      />
    </li>
  </ol>
  <p v-if="hasFlak" class="small">{{ t('aide.flakOnly') }}</p>
</template>

<style scoped>
.steps {
  overflow: hidden;
}

.head {
  display: flex;
  align-items: center;
  margin-right: -8px;
}

.row {
  gap: 8px;
}

.place {
  width: 20px;
  color: var(--muted);
  font-size: 1.25rem;
  text-align: center;
}

.past .strong {
  color: var(--muted);
  font-weight: 400;
}

[aria-current] {
  margin-inline: calc(-1 * var(--gutter));
  padding-inline: var(--gutter);
  background: color-mix(in srgb, var(--accent) 12%, transparent);
  box-shadow: inset 4px 0 var(--accent);
}

[aria-current] .place svg {
  color: var(--accent);
  fill: currentColor;
}

.elite {
  margin-left: 4px;
  color: var(--warning);
  white-space: nowrap;
}

.elite svg {
  margin-right: 2px;
  vertical-align: -1px;
}
</style>
