<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed } from 'vue'
import { firingOrder } from '@/core/blocks/firing'
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import { typesText } from '@/text/sentences/firing'
import { shortUnitText, unitText } from '@/text/sentences/units'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'

/** Every type in its order of fire. `brief` fits it above the blocks to pick from. */
const props = defineProps<{ rules: BlockRules; types: readonly UnitType[]; brief?: boolean }>()

const slots = computed(() => firingOrder(props.rules.firing))
const unarmed = computed(() =>
  props.types
    .map(({ id }) => id)
    .filter((id) => !slots.value.some(({ units }) => units.includes(id))),
)
</script>

<template>
  <div class="whole" :class="{ brief }">
    <h2 class="caption">{{ t(`aide.first.${rules.firing.first}`) }}</h2>
    <ol>
      <li v-for="({ id, elite, units }, index) in slots" :key="id">
        <span class="figure accent">{{ index + 1 }}</span>
        <BlockSymbol :unit="units[0]" :size="brief ? 24 : 34" />
        <span class="name">
          {{ brief && units.includes(id) ? shortUnitText(id) : unitText(id) }}
        </span>
        <template v-if="elite">
          <Star :size="13" class="elite" />
          <span class="unseen">{{ t('aide.elite') }}</span>
        </template>
      </li>
    </ol>
    <ul v-if="!brief" class="small notes">
      <li><Star :size="12" /> {{ t('aide.eliteFirst') }}</li>
      <li v-if="rules.firing.bombers.length > 1">
        {{ t('aide.together', { types: typesText(rules.firing.bombers) }) }}
      </li>
      <li v-if="unarmed.length > 0">
        {{ t('aide.noFire', { types: typesText(unarmed), count: unarmed.length }) }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.whole {
  display: grid;
  gap: 6px;
  padding: 10px;
}

ol {
  columns: 8.5rem;
  column-gap: 4px;
}

ol > li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 7px;
  padding-block: 4px;
  font: 600 1.0625rem/1 var(--display);
  break-inside: avoid;
}

.figure {
  width: 0.95em;
  font-size: 1.2em;
  text-align: end;
}

.brief ol {
  columns: 6.4rem;
  column-gap: 2px;
}

.brief li {
  gap: 4px;
  padding-block: 3px;
  font-size: 0.8125rem;
}

.lucide {
  fill: var(--brass);
  stroke: var(--on-brass);
  vertical-align: -1px;
}

.elite {
  position: absolute;
  inset: 0 auto auto calc(1.14em + 32px);
}

.brief .elite {
  left: calc(1.14em + 19px);
}

.notes {
  display: grid;
  gap: 4px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
</style>
