<script setup lang="ts">
import { computed } from 'vue'
import type { Strike } from '@/core/actions/raid'
import type { BuildingRules } from '@/core/model/buildings'
import type { Building } from '@/core/model/state'
import { maxDamage } from '@/core/places/buildings'
import { t } from '@/text/i18n'
import { buildingWords } from '@/text/sentences/buildings'

const ROW = 7

/** One tap for any total, which is 0 where every bomber fell. The last key stands for all that the building can still take. */
const props = defineProps<{ rules: BuildingRules; building: Building }>()
const strike = defineModel<Strike>()

const chosen = computed(() => (strike.value?.kind === 'entered' ? strike.value.damage : undefined))
const most = computed(() => maxDamage(props.rules, props.building.kind) - props.building.damage)

/** Rows of a like length, so that no key is left alone on the last. */
const columns = computed(() => {
  const keys = most.value + 1
  return keys > ROW ? Math.ceil(keys / Math.ceil(keys / ROW)) : ROW
})

function toggle(damage: number): void {
  strike.value =
    damage === chosen.value ? undefined : { kind: 'entered', building: props.building.kind, damage }
}
</script>

<template>
  <div
    class="pad"
    :style="{ '--columns': columns }"
    role="group"
    :aria-label="t('raid.damageTo', buildingWords(building.kind))"
  >
    <button
      v-for="(_, damage) in most + 1"
      :key="damage"
      type="button"
      class="figure"
      :aria-pressed="damage === chosen"
      @click="toggle(damage)"
    >
      {{ damage === most ? t('raid.orMore', { damage }) : damage }}
    </button>
    <p v-if="most === 0" class="small">{{ t('raid.full') }}</p>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(2.75rem, 99% / var(--columns)), 1fr));
  margin-inline: -10px;
}

button {
  min-height: var(--target);
  border: 2px solid var(--card);
  border-radius: 9px;
  background: var(--inset) padding-box;
  box-shadow: inset 0 -3px var(--edge);
  font-size: 1.375rem;
}

[aria-pressed='true'] {
  outline-color: var(--on-chosen);
  outline-offset: -6px;
  background: var(--chosen) padding-box;
  color: var(--on-chosen);
}

p {
  grid-column: 1 / -1;
  margin-inline: 10px;
}
</style>
