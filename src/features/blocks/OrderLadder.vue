<script setup lang="ts">
import { Check, Play, Star } from '@lucide/vue'
import { computed } from 'vue'
import { enemyOf, sidesInOrder, targetsOf, type FireStep } from '@/core/blocks/firing'
import { armorFirepowerIn } from '@/core/blocks/hex'
import { groupBy } from '@/core/model/lists'
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { unitText } from '@/text/sentences/units'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import type { Combatants } from './combatants'
import type { FiringOrderDraft } from './firing-order-draft'

/** A battle's steps, with a column for each side. Once one is `current`, a tap jumps to another. */
const props = defineProps<{
  rules: BlockRules
  types: readonly UnitType[]
  battle: FiringOrderDraft
  sides: Combatants
  steps: readonly FireStep[]
  current?: number
}>()
defineEmits<{ jump: [step: FireStep] }>()

const columns = computed(() => sidesInOrder(props.rules.firing))
const rungs = computed(() =>
  groupBy(
    props.steps.map((step, index) => ({ step, index })),
    ({ step }) => `${step.id} ${step.elite}`,
  ),
)

function drawsFlak(step: FireStep): boolean {
  return targetsOf(props.rules, props.types, props.battle, step).some(({ flak }) => flak.length > 0)
}

function noteOf(step: FireStep, isAlone: boolean): string {
  const firepower = armorFirepowerIn(props.rules, props.battle.hex, step.id)
  return dotted(
    step.elite && t('aide.elite'),
    step.units.length > 1 && t('aide.typesAtOnce', { count: step.units.length }),
    firepower !== undefined && t('aide.groundHere', { firepower }),
    !isAlone && drawsFlak(step) && t('aide.drawsFlak'),
  )
}
</script>

<template>
  <div class="ladder">
    <div class="rung heads">
      <span v-for="side in columns" :key="side" class="caption" :data-colour="sides[side].colour">
        {{ sides[side].role }}
      </span>
    </div>
    <ol class="steps">
      <li v-for="rung in rungs" :key="`${rung[0].step.id} ${rung[0].step.elite}`" class="rung">
        <component
          :is="current === undefined ? 'div' : 'button'"
          v-for="{ step, index } in rung"
          :key="step.side"
          class="step"
          :class="{ second: step.side === columns[1] }"
          :type="current === undefined ? undefined : 'button'"
          :data-types="step.units.map((unit) => `${step.side}.${unit}`).join(' ')"
          :aria-current="index === current ? 'step' : undefined"
          @click="$emit('jump', step)"
        >
          <span class="figure accent">
            <Play v-if="index === current" :size="16" />
            <Check v-else-if="index < (current ?? 0)" :size="16" class="fired" />
            <template v-else>{{ index + 1 }}</template>
          </span>
          <BlockSymbol :unit="step.units[0]" :colour="sides[step.side].colour" />
          <span class="words">
            <span class="unseen">{{ sides[step.side].name }}</span>
            <span class="name">{{
              unitText(step.units.length > 1 ? step.id : (step.units[0] ?? step.id))
            }}</span>
            <span class="small"
              ><Star v-if="step.elite" :size="11" />{{ noteOf(step, rung.length === 1) }}</span
            >
          </span>
        </component>
        <p
          v-if="rung.length === 1 && drawsFlak(rung[0].step)"
          class="small flak"
          :class="{ second: rung[0].step.side === columns[0] }"
        >
          {{ t('aide.answers', { name: sides[enemyOf(rung[0].step.side)].name }) }}
        </p>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.ladder {
  container-type: inline-size;
}

.rung {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: center;
}

.heads {
  position: sticky;
  top: 0;
  z-index: 1;
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--card);
}

.caption {
  padding: 8px 4px 6px 10px;
  color: var(--tint);
}

li {
  border-top: 1px solid var(--line);
}

li > * {
  grid-area: 1 / 1;
}

li > .second {
  grid-column: 2;
}

.step {
  position: relative;
  display: flex;
  align-items: center;
  align-self: stretch;
  gap: 6px;
  min-height: 48px;
  padding: 4px 2px 4px 6px;
  border-radius: var(--radius);
  scroll-margin-top: 2rem;
  text-align: start;
}

[aria-current] {
  background: color-mix(in srgb, var(--brass) 16%, transparent);
  box-shadow: inset 0 0 0 2px var(--accent);
}

.figure {
  min-width: 16px;
  font-size: 1.375rem;
  text-align: center;
}

.words {
  display: grid;
}

.name {
  font: 600 1.0625rem/1 var(--display);
}

.small {
  font-size: 0.75rem;
  line-height: 1.15;
}

.lucide:not(.fired) {
  fill: currentcolor;
}

.small .lucide {
  margin-right: 2px;
  color: var(--warning);
}

.flak {
  padding: 4px 6px 4px 10px;
}

@container (max-width: 20em) {
  .step {
    gap: 4px;
    padding-left: 3px;
  }

  .name {
    font-size: 0.9375rem;
  }

  .caption {
    padding-left: 6px;
    font-size: 0.8125rem;
    letter-spacing: 0.02em;
  }
}

/* On a short screen, steps that cannot be tapped stand closer. */
@media (max-height: 700px) {
  div.step {
    min-height: 34px;
    padding-block: 2px;
  }

  div.step > svg {
    width: 28px;
    height: 28px;
  }

  .flak {
    padding-block: 2px;
  }
}

/* With large text or little room, the steps go one below another, and name their sides. */
@container (max-width: 18em) {
  .rung {
    display: block;
  }

  .heads {
    display: none;
  }

  .unseen {
    all: unset;
    font-size: 0.75rem;
  }
}
</style>
