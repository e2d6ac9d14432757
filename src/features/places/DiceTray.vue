<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, reactive, watch } from 'vue'
import type { Strike } from '@/core/actions/raid'
import type { BuildingRules } from '@/core/model/buildings'
import { LIMITS } from '@/core/model/limits'
import type { Building } from '@/core/model/state'
import {
  bombDiceCount,
  bombersAgainst,
  survivingBombers,
  type Bombers,
} from '@/core/places/bombing'
import { rollDice } from '@/platform/random'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import StepperRow from '@/ui/fields/StepperRow.vue'
import RaidOdds from '@/widgets/dice/RaidOdds.vue'
import StrikeDice from '@/widgets/dice/StrikeDice.vue'

const props = defineProps<{ rules: BuildingRules; building: Building }>()
const strike = defineModel<Strike>()
const { state } = useGame()

const rolled = computed(() => (strike.value?.kind === 'rolled' ? strike.value : undefined))
const bombers = reactive<Bombers>({ tactical: 0, strategic: 0, ...rolled.value?.bombers })
watch(bombers, () => rolled.value && (strike.value = undefined))

function roll(): void {
  const defenceDice = rollDice(bombers.tactical + bombers.strategic)
  const through = survivingBombers(props.rules.bombing, bombers, defenceDice)
  const bombDice = rollDice(bombDiceCount(props.rules.bombing, through))
  strike.value = {
    kind: 'rolled',
    building: props.building.kind,
    bombers: { ...bombers },
    defenceDice,
    bombDice,
  }
}
</script>

<template>
  <div>
    <StepperRow
      v-for="kind in bombersAgainst(rules, building.kind)"
      :key="kind"
      v-model="bombers[kind]"
      :title="t(`raid.${kind}`)"
      :detail="state.rules.blocks && t(`raid.${kind}Blocks`)"
      :max="LIMITS.count"
    />
    <RaidOdds v-if="!rolled" :rules="rules" :building="building" :bombers="bombers" />
    <StrikeDice v-if="rolled" :rules="rules" :strike="rolled" />
    <button
      v-else
      type="button"
      class="button roll"
      :disabled="bombers.tactical + bombers.strategic === 0"
      @click="roll"
    >
      <Dices :size="20" />{{ t('raid.roll') }}
    </button>
  </div>
</template>

<style scoped>
.roll {
  width: 100%;
  margin-bottom: 5px;
}
</style>
