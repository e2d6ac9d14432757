<script setup lang="ts">
import { Check, Star } from '@lucide/vue'
import { computed } from 'vue'
import { firingOrder, sidesInOrder, type Forces } from '@/core/blocks/firing'
import { findById } from '@/core/model/lists'
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import type { BattleSide } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'

const props = defineProps<{ rules: BlockRules; types: readonly UnitType[] }>()
const forces = defineModel<Forces>({ required: true })

const sides = computed(() => sidesInOrder(props.rules.firing))
const rows = computed(() => {
  const firing = firingOrder(props.rules.firing).flatMap(({ units, elite }, index) =>
    units.map((unit) => ({
      unit,
      place: String(index + 1),
      elite,
      note: units.length > 1 ? t('aide.together') : undefined,
    })),
  )
  const unarmed = props.types.filter(({ id }) => firing.every(({ unit }) => unit !== id))
  return [
    ...firing,
    ...unarmed.map(({ id }) => ({ unit: id, place: '–', elite: false, note: t('aide.noFire') })),
  ]
})

function toggle(side: BattleSide, id: Id): void {
  const others = forces.value[side].filter((each) => each.id !== id)
  const isNew = others.length === forces.value[side].length
  forces.value = { ...forces.value, [side]: isNew ? [...others, { id, grade: 'normal' }] : others }
}
</script>

<template>
  <table class="order">
    <thead>
      <tr>
        <th scope="col" colspan="2" class="small lead">{{ t('aide.tick') }}</th>
        <th v-for="side in sides" :key="side" scope="col" class="side">{{ t(`aide.${side}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="({ unit, place, elite, note }, index) in rows"
        :key="unit"
        :class="{ joined: rows[index - 1]?.place === place }"
      >
        <td class="figure">{{ rows[index - 1]?.place === place ? '' : place }}</td>
        <th scope="row">
          {{ unitText(unit) }}
          <span v-if="elite" class="small elite"><Star :size="12" />{{ t('aide.elite') }}</span>
          <span v-else-if="note" class="small">{{ note }}</span>
        </th>
        <td v-for="side in sides" :key="side" class="side">
          <button
            type="button"
            class="button"
            :aria-label="t('aide.sideHas', { side: t(`aide.${side}`), name: unitText(unit) })"
            :aria-pressed="!!findById(forces[side], unit)"
            @click="toggle(side, unit)"
          >
            <Check v-if="findById(forces[side], unit)" :size="20" />
          </button>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.order {
  width: 100%;
  border-collapse: collapse;
}

thead th {
  position: sticky;
  top: -2px;
  z-index: 1;
  padding-block: 4px;
  background: var(--page);
}

th {
  font-size: 0.9375rem;
  font-weight: 400;
  text-align: start;
}

th.lead {
  font-size: 0.8125rem;
}

th.side {
  font: 600 1rem var(--display);
  text-align: center;
  white-space: nowrap;
}

td.side {
  width: 4rem;
  padding: 1px 0 1px 4px;
}

tbody tr:not(.joined) {
  border-top: 1px solid var(--line);
}

.figure {
  width: 1.4em;
  color: var(--muted);
  font-size: 1.25rem;
}

tbody .small {
  display: block;
  line-height: 1.1;
}

.elite {
  color: var(--warning);
}

.elite svg {
  margin-right: 3px;
  vertical-align: -1px;
}

.button {
  width: 100%;
  min-height: var(--target);
  padding: 0;
  border-color: color-mix(in srgb, var(--muted) 45%, transparent);
}
</style>
