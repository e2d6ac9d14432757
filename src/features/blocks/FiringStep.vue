<script setup lang="ts">
import { Dices, Star } from '@lucide/vue'
import { computed } from 'vue'
import { enemyOf, targetsOf, type FireStep } from '@/core/blocks/firing'
import { armorFirepowerIn } from '@/core/blocks/hex'
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import { typesText } from '@/text/sentences/firing'
import { unitText } from '@/text/sentences/units'
import DieFace from '@/widgets/dice/DieFace.vue'
import RuleLink from '@/widgets/rule-links/RuleLink.vue'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import type { Combatants } from './combatants'
import type { FiringOrderDraft } from './firing-order-draft'
import StepDice from './StepDice.vue'

/** The step that fires now. It says what to roll on the table, and can roll it instead. */
const props = defineProps<{
  rules: BlockRules
  types: readonly UnitType[]
  sides: Combatants
  step: FireStep
}>()
const draft = defineModel<FiringOrderDraft>({ required: true })

const firepower = computed(() => armorFirepowerIn(props.rules, draft.value.hex, props.step.id))
const flak = computed(() =>
  targetsOf(props.rules, props.types, draft.value, props.step).filter(
    (group) => group.flak.length > 0,
  ),
)
</script>

<template>
  <section class="card stack now" :aria-label="t('aide.now')">
    <div class="who" role="status" :data-colour="sides[step.side].colour">
      <span class="blocks">
        <BlockSymbol
          v-for="unit in step.units"
          :key="unit"
          :unit="unit"
          :colour="sides[step.side].colour"
          :size="step.units.length > 1 ? 38 : 60"
        />
      </span>
      <div class="grow">
        <span class="caption">{{ t('aide.fires', { name: sides[step.side].name }) }}</span>
        <h2 class="display">
          {{ step.units.length > 1 ? unitText(step.id) : typesText(step.units) }}
        </h2>
        <span v-if="step.units.length > 1" class="small">
          {{ t('aide.asOne', { types: typesText(step.units) }) }}
        </span>
      </div>
      <span v-if="step.elite" class="tag"><Star :size="12" />{{ t('aide.elite') }}</span>
    </div>
    <template v-if="!draft.rollsHere">
      <p class="how">{{ t('aide.howToRoll') }}</p>
      <p v-if="firepower !== undefined" class="armor">
        <span class="row-title">{{ t('aide.armorFires', { firepower }) }}</span>
        <span class="small">{{ t('aide.hitsOn') }}</span>
        <DieFace v-for="die in firepower" :key="die" :die="die" />
      </p>
      <div v-if="flak.length > 0" class="flak">
        <p v-for="group in flak" :key="group.domain">
          <BlockSymbol
            :unit="group.flak[0]"
            :colour="sides[enemyOf(step.side)].colour"
            :size="28"
          />
          <span class="strong">{{
            t(`aide.flak-${group.domain}`, { types: typesText(group.flak) })
          }}</span>
        </p>
        <p>
          <span class="small grow">{{ t('aide.flakOnly') }}</span>
          <RuleLink rule="flak" />
        </p>
      </div>
    </template>
    <button
      type="button"
      class="button"
      :aria-expanded="draft.rollsHere"
      @click="draft = { ...draft, rollsHere: !draft.rollsHere, rolls: {} }"
    >
      <Dices :size="20" />{{ t(draft.rollsHere ? 'aide.ownDice' : 'aide.rollHere') }}
    </button>
    <StepDice
      v-if="draft.rollsHere"
      :key="`${step.side} ${step.id} ${step.elite}`"
      v-model="draft"
      :rules="rules"
      :types="types"
      :step="step"
    />
  </section>
</template>

<style scoped>
.now {
  gap: 8px;
}

.who,
.armor,
.flak > p {
  display: flex;
  align-items: center;
  gap: 10px;
}

.who,
.armor {
  flex-wrap: wrap;
}

.who .grow {
  flex-basis: 7rem;
}

.blocks {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  max-width: 79px;
}

.caption {
  color: var(--tint);
}

h2 {
  font-size: min(2rem, 12vw);
  line-height: 1;
}

.how,
.flak {
  font-size: 0.875rem;
}

.armor {
  gap: 4px;
}

.armor > :first-child {
  margin-right: auto;
}

.flak {
  display: grid;
  gap: 4px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
</style>
