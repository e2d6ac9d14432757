<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { sidesInOrder, type FireStep } from '@/core/blocks/firing'
import { findById } from '@/core/model/lists'
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { DOMAINS, type BattleSide, type Domain } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { unitText } from '@/text/sentences/units'
import BlockPad, { type PadKey } from './BlockPad.vue'
import type { Combatants } from './combatants'
import type { FiringOrderDraft } from './firing-order-draft'
import OrderLadder from './OrderLadder.vue'
import WholeOrder from './WholeOrder.vue'

/** The slot is for tools beside the heading. */
const props = defineProps<{
  rules: BlockRules
  types: readonly UnitType[]
  battle: FiringOrderDraft
  sides: Combatants
  steps: readonly FireStep[]
}>()
const emit = defineEmits<{ change: [forces: FiringOrderDraft['forces']] }>()
const order = useTemplateRef('order')

const columns = computed(() => sidesInOrder(props.rules.firing))
const side = ref<BattleSide>(props.rules.firing.first)
const domain = ref<Domain>('land')
const picked = computed(() => props.battle.forces[side.value])

function typesIn(wanted: Domain): UnitType[] {
  return props.types.filter((type) => type.domain === wanted)
}

function domainText(wanted: Domain): string {
  const count = typesIn(wanted).filter(({ id }) => findById(picked.value, id)).length
  return dotted(t(`domains.${wanted}`), count > 0 && String(count))
}

function keyOf(unit: Id): PadKey {
  const label = t('aide.sideHas', { side: props.sides[side.value].name, name: unitText(unit) })
  return { label, picked: !!findById(picked.value, unit) }
}

async function toggle(id: Id): Promise<void> {
  const others = picked.value.filter((each) => each.id !== id)
  const isNew = others.length === picked.value.length
  emit('change', {
    ...props.battle.forces,
    [side.value]: isNew ? [...others, { id, grade: 'normal' }] : others,
  })
  await nextTick()
  // `scrollIntoView` would move the blocks under the finger as well.
  const step = order.value?.querySelector(`[data-types~="${side.value}.${id}"]`)
  if (step instanceof HTMLElement && order.value)
    order.value.scrollTop = step.offsetTop - (order.value.clientHeight - step.offsetHeight) / 2
}
</script>

<template>
  <div class="body reveal">
    <section ref="order" class="card order" tabindex="0" :aria-label="t('aide.order')">
      <OrderLadder v-if="steps.length > 0" v-bind="props" />
      <WholeOrder v-else :rules="rules" :types="types" brief />
    </section>
    <div class="picker">
      <div class="title">
        <h2 class="row-title grow" :class="{ begun: steps.length > 0 }">{{ t('aide.tick') }}</h2>
        <div class="tools"><slot /></div>
      </div>
      <div class="segments" role="group" :aria-label="t('losses.whose')">
        <button
          v-for="each in columns"
          :key="each"
          type="button"
          :data-colour="sides[each].colour"
          :aria-pressed="each === side"
          @click="side = each"
        >
          {{ t('aide.picked', { name: sides[each].name, count: battle.forces[each].length }) }}
        </button>
      </div>
      <div class="card blocks">
        <div class="domains" role="group" :aria-label="t('aide.domain')">
          <button
            v-for="each in DOMAINS"
            :key="each"
            type="button"
            :aria-pressed="each === domain"
            @click="domain = each"
          >
            {{ domainText(each) }}
          </button>
        </div>
        <BlockPad
          :types="typesIn(domain)"
          :colour="sides[side].colour"
          :key-of="keyOf"
          large
          @pick="toggle"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.reveal {
  gap: 0;
  padding-bottom: 4px;
}

.reveal > .order {
  position: relative;
  flex: 1 0 6.5rem;
  padding: 0;
  overflow-y: auto;
}

.title {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  min-height: var(--target);
  padding-left: 2px;
}

h2 {
  flex-basis: 8rem;
}

.tools {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}

.segments > button {
  flex-basis: 7rem;
}

.segments > [aria-pressed='true'] {
  outline-color: #fff;
  background: var(--fill);
  box-shadow: inset 0 0 0 2px var(--ink);
  color: #fff;
}

.blocks {
  margin-top: 6px;
  padding: 0;
}

.domains {
  display: flex;
  border-bottom: 1px solid var(--line);
}

.domains > button {
  flex: 1 1 4rem;
  min-height: var(--target);
  color: var(--muted);
  font: 600 1.0625rem/1 var(--display);
}

.domains > [aria-pressed='true'] {
  box-shadow: inset 0 -3px var(--ink);
  color: var(--ink);
}

/* The navy has one row, and must not move the buttons above it. */
.block-pad {
  min-height: calc(34px + 7.125rem);
  padding: 4px 2px;
}

/* On a short phone the tools join the tabs and the blocks shrink, which leaves the order more room. */
@media (max-height: 700px) {
  @container (min-width: 19em) and (max-width: 35em) {
    .picker {
      display: grid;
      padding-top: 6px;
    }

    .title {
      display: contents;
    }

    h2 {
      padding: 0 2px 4px;
      font-size: 1rem;
    }

    h2.begun {
      position: absolute;
      clip-path: inset(50%);
    }

    .segments {
      grid-area: 2 / 1;
    }

    .blocks,
    .tools {
      grid-area: 3 / 1;
    }

    .tools {
      z-index: 1;
      place-self: start end;
      margin-top: 6px;
    }

    .domains {
      padding-right: 6.75rem;
    }

    .domains > button {
      font-size: 1rem;
    }

    .blocks > .block-pad {
      min-height: calc(26px + 6.25rem);
      padding-block: 0;
      font-size: 0.75rem;
    }

    .blocks > .block-pad :deep(.symbol) {
      width: 2.25rem;
      height: 2.25rem;
    }
  }
}

/* On its side, the order, the sides and the blocks stand next to each other. */
@container (max-height: 32em) and (min-width: 36em) {
  .reveal {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 1fr 9.5rem 19rem;
    gap: 0 8px;
    padding-block: 4px 0;
  }

  .picker {
    display: contents;
  }

  .order {
    grid-area: 1 / 1 / 3;
  }

  .segments {
    grid-area: 2 / 2;
    align-self: start;
  }

  .blocks {
    grid-area: 1 / 3 / 3;
    margin: 0;
    overflow-y: auto;
  }

  h2 {
    font-size: 1rem;
  }

  .block-pad {
    min-height: 0;
    padding-block: 0;
  }
}
</style>
