<script setup lang="ts">
import { findById } from '@/core/model/lists'
import { totalOf, type Throw } from '@/core/turns/initiative'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import DieFace from './DieFace.vue'

defineProps<{ throws: readonly Throw[] }>()
const { state, names } = useGame()
</script>

<template>
  <div class="throws">
    <template v-for="(rolls, index) in throws" :key="index">
      <p v-if="index > 0" class="small">{{ t('initiative.tie') }}</p>
      <p v-for="roll in rolls" :key="roll.player" class="row">
        <PlayerBadge :player="findById(state.players, roll.player)" />
        <span class="grow row-title">{{ names.player(roll.player) }}</span>
        <DieFace v-for="(die, at) in roll.dice" :key="at" :die="die" />
        <span class="figure">{{ totalOf(roll) }}</span>
      </p>
    </template>
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
  gap: 6px;
  min-height: 0;
  padding-block: 3px;
}

.grow {
  flex-basis: 3.5rem;
}

.figure {
  min-width: 1.3em;
  text-align: end;
}
</style>
