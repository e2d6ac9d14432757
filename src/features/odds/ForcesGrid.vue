<script setup lang="ts">
import { computed } from 'vue'
import type { UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { BATTLE_SIDES, type BattleSide } from '@/core/model/vocabulary'
import { bombards, fights, typesFor, type Theatre } from '@/core/odds/battle'
import { t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'
import type { BattleForm, Cast } from './battle-form'
import UnitCount from './UnitCount.vue'

const SIDES = BATTLE_SIDES.toReversed()

const props = defineProps<{ units: readonly UnitType[]; at: Theatre; cast: Cast }>()
const counts = defineModel<BattleForm['counts']>({ required: true })

const rows = computed(() => {
  const { units, at } = props
  const present = units.filter((type) => fights(type, at))
  return [
    // At sea the ships come before the planes.
    ...[
      ...present.filter(({ domain }) => domain === at),
      ...present.filter(({ domain }) => domain !== at),
    ].map((type) => ({
      type,
      name: unitText(type.id),
      sides: SIDES.filter((side) => typesFor(units, at, side).includes(type)),
    })),
    ...(at === 'land' ? units.filter(bombards) : []).map((type) => ({
      type,
      name: t('odds.bombard', { unit: unitText(type.id) }),
      sides: SIDES.filter((side) => side === 'attacker'),
    })),
  ]
})

function valueText({ stats }: UnitType, side: BattleSide): string {
  const value = stats?.[side === 'attacker' ? 'attack' : 'defence']
  return value ? t('odds.hitsOn', { value }) : ''
}

function set(side: BattleSide, unit: Id, count: number): void {
  counts.value = { ...counts.value, [side]: { ...counts.value[side], [unit]: count } }
}
</script>

<template>
  <div class="card rows forces">
    <div class="sides">
      <h2 v-for="side in SIDES" :key="side" class="display" :data-colour="cast[side].colour">
        {{ cast[side].name }}
      </h2>
    </div>
    <div v-for="{ type, name, sides } in rows" :key="type.id" class="unit">
      <span class="strong name">{{ name }}</span>
      <template v-for="side in sides" :key="side">
        <span class="small value" :class="side">{{ valueText(type, side) }}</span>
        <UnitCount
          :class="`count ${side}`"
          :data-colour="cast[side].colour"
          :label="t('odds.countOf', { side: cast[side].name, unit: name })"
          :model-value="counts[side][type.id] ?? 0"
          @update:model-value="set(side, type.id, $event)"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.forces {
  padding-inline: 8px;
}

.sides {
  position: sticky;
  top: -2px;
  z-index: 1;
  background: var(--card);
  display: flex;
  justify-content: space-between;
  gap: 12px;
  padding: 8px 6px;
}

h2 {
  color: var(--tint);
  font-size: 1.25rem;
}

h2 + h2 {
  text-align: end;
}

.unit {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 1fr 1fr minmax(0, 1fr);
  align-items: center;
  padding-block: 3px 5px;
}

.name {
  grid-area: 1 / 2 / auto / 4;
  font-size: 0.875rem;
  text-align: center;
}

.value {
  grid-area: 1 / 1;
  padding-inline: 2px;
}

.value.defender {
  grid-column: 4;
  text-align: end;
}

.count {
  grid-area: 2 / 1 / auto / 3;
}

.count.defender {
  grid-column: 3 / 5;
  justify-self: end;
}
</style>
