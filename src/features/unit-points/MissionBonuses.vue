<script setup lang="ts">
import { computed } from 'vue'
import type { MissionBonus } from '@/core/model/mission'
import type { Bonus } from '@/core/model/result'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { newId } from '@/platform/random'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { dotted } from '@/text/sentences/names'
import StepperRow from '@/ui/fields/StepperRow.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import MissionChoice from '@/widgets/units/MissionChoice.vue'
import { useMission } from './use-mission'

/** What one side has achieved of the mission. Each tick is an ordinary bonus in the log. */
const props = defineProps<{ side: Id }>()
const actions = useGameActions()
const { ledger, state, names } = useGame()
const mission = useMission()
const isFixed = computed(() => !!ledger.value.game.setup.mission)

function earned({ bonuses }: State, { label, points }: MissionBonus): Bonus[] {
  return bonuses.filter(
    (each) => each.side === props.side && each.label === label && each.points === points,
  )
}

function change(bonus: MissionBonus, isMore: boolean): void {
  const { label, points, most } = bonus
  actions.recordQuietly((now) => {
    const had = earned(now, bonus)
    if (!isMore)
      return had.length > 0 ? { kind: 'remove-bonus', bonus: had.at(-1)?.id ?? '' } : undefined
    return had.length < most
      ? { kind: 'add-bonus', bonus: { id: newId(), side: props.side, points, label } }
      : undefined
  })
}
</script>

<template>
  <MissionChoice v-if="!isFixed" v-model="mission" />
  <template v-if="mission && mission.bonuses.length > 0">
    <h2 class="heading">{{ dotted(mission.name, t('battle.scoresFor', names.side(side))) }}</h2>
    <div class="card rows">
      <template v-for="(bonus, at) in mission.bonuses" :key="at">
        <SwitchRow
          v-if="bonus.most === 1"
          :model-value="earned(state, bonus).length > 0"
          :title="bonus.label"
          :detail="signedText(bonus.points)"
          @update:model-value="change(bonus, $event)"
        />
        <StepperRow
          v-else
          :model-value="earned(state, bonus).length"
          :title="bonus.label"
          :detail="t('missions.each', { points: signedText(bonus.points) })"
          :max="bonus.most"
          @update:model-value="change(bonus, $event > earned(state, bonus).length)"
        />
      </template>
    </div>
  </template>
</template>
