<script setup lang="ts">
import { computed } from 'vue'
import { findById } from '@/core/model/lists'
import type { Tally } from '@/core/model/result'
import { sideOf, type Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { shortUnitText } from '@/text/sentences/units'
import PieceList from './PieceList.vue'

const props = defineProps<{ player: Player; eliminated: readonly Tally[] }>()
const { state } = useGame()

const groups = computed(() =>
  (['killed', 'lost'] as const)
    .map((fate) => ({
      fate,
      pieces: props.eliminated
        .filter(
          ({ owner }) => (sideOf(state.value, owner) === props.player.side) === (fate === 'lost'),
        )
        .map(({ owner, unit, count }) => ({
          unit,
          colour: findById(state.value.players, owner)?.colour,
          text: t('thisTurn.units', { count, unit: shortUnitText(unit) }),
        })),
    }))
    .filter(({ pieces }) => pieces.length > 0),
)
</script>

<template>
  <div class="losses">
    <p v-for="{ fate, pieces } in groups" :key="fate">
      <span class="small">{{ t(`thisTurn.${fate}`) }}</span>
      <PieceList :pieces="pieces" />
    </p>
  </div>
</template>

<style scoped>
.losses,
p {
  display: flex;
  align-items: center;
  gap: 4px 8px;
}

.losses {
  flex-wrap: wrap;
  column-gap: 18px;
  padding-block: 6px 4px;
}

.small {
  flex: none;
}

p:first-child .small {
  min-width: 3rem;
}
</style>
