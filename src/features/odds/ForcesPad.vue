<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { BATTLE_SIDES, type BattleSide } from '@/core/model/vocabulary'
import { ANTI_AIRCRAFT, fights, ROLES, type Theatre, type Troop } from '@/core/odds/battle'
import { antiAircraftHitsOn, improvedUnits } from '@/core/powers/technologies'
import { listText, t } from '@/text/i18n'
import { technologyText } from '@/text/sentences/technologies'
import { unitText } from '@/text/sentences/units'
import CountKeys from '@/widgets/units/CountKeys.vue'
import UnitPad from '@/widgets/units/UnitPad.vue'
import { padTypes, type BattleForm, type Cast } from './battle-form'
import ForceCard from './ForceCard.vue'
import UnitCount from './UnitCount.vue'

const SIDES = BATTLE_SIDES.toReversed()

const props = defineProps<{ units: readonly UnitType[]; at: Theatre; cast: Cast }>()
const counts = defineModel<BattleForm['counts']>({ required: true })

const side = ref<BattleSide>('attacker')
const touched = reactive<Partial<Record<BattleSide, Id>>>({})
const technologies = computed(() => props.cast[side.value].technologies ?? [])
const types = computed(() =>
  padTypes(improvedUnits(props.units, technologies.value), props.at, side.value),
)
const current = computed(() => (findById(types.value, touched[side.value]) ?? types.value[0])?.id)

function countOf(unit: Id): number {
  return counts.value[side.value][unit] ?? 0
}

function troopsOf(wanted: BattleSide): Troop[] {
  return padTypes(props.units, props.at, wanted)
    .map(({ id }) => ({ unit: id, count: counts.value[wanted][id] ?? 0 }))
    .filter(({ count }) => count > 0)
}

function coinOf({ id, stats }: UnitType): { figure: number; text: string } {
  const value = stats?.[side.value === 'attacker' ? 'attack' : 'defence'] ?? 0
  const figure =
    id === ROLES.antiAircraft ? antiAircraftHitsOn(ANTI_AIRCRAFT.hitsOn, technologies.value) : value
  return { figure, text: figure > 0 ? t('odds.hitsOn', { value: figure }) : t('odds.unarmed') }
}

function set(unit: Id, count: number): void {
  touched[side.value] = unit
  const force = { ...counts.value[side.value], [unit]: Math.min(count, LIMITS.size) }
  counts.value = { ...counts.value, [side.value]: force }
}
</script>

<template>
  <div class="forces" role="group" :aria-label="t('odds.sideToEdit')">
    <ForceCard
      v-for="each in SIDES"
      :key="each"
      :side="cast[each]"
      :troops="troopsOf(each)"
      :chosen="each === side"
      @click="side = each"
    />
  </div>
  <p class="small legend">
    {{
      technologies.length > 0
        ? t('odds.withTechnologies', {
            list: listText(technologies.map(({ id }) => technologyText(id))),
          })
        : t('odds.coin')
    }}
  </p>
  <UnitPad
    class="units"
    :data-colour="cast[side].colour"
    :units="types"
    :count-of="countOf"
    :current="current"
    :coin-of="coinOf"
    :note-of="(type) => (fights(type, at) ? '' : t('odds.bombards'))"
    @add="set($event, countOf($event) + 1)"
  />
  <CountKeys
    v-if="current"
    :unit="current"
    :count="countOf(current)"
    @change="set(current, countOf(current) + $event)"
  >
    <UnitCount
      :label="t('odds.countOf', { side: cast[side].name, unit: unitText(current) })"
      :model-value="countOf(current)"
      @update:model-value="set(current, $event)"
    />
    <slot />
  </CountKeys>
</template>

<style scoped>
.forces {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
}

.legend {
  margin: -3px 2px -4px;
  font-size: 0.75rem;
  line-height: 1.2;
}

.units {
  flex: 1 0 auto;
  grid-auto-rows: 1fr;
  max-height: 21rem;
}
</style>
