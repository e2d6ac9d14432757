<script setup lang="ts">
import { totalOf, type Throw } from '@/core/turns/initiative'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import DieFace from './DieFace.vue'

defineProps<{ throws: readonly Throw[] }>()
const { names } = useGame()
</script>

<template>
  <div class="throws">
    <template v-for="(rolls, index) in throws" :key="index">
      <p v-if="index > 0" class="small">{{ t('initiative.tie') }}</p>
      <p v-for="roll in rolls" :key="roll.player" class="row">
        <span class="grow">{{ names.player(roll.player) }}</span>
        <DieFace v-for="(die, at) in roll.dice" :key="at" :die="die" />
        <span class="figure">{{ totalOf(roll) }}</span>
      </p>
    </template>
  </div>
</template>

<style scoped>
.row {
  gap: 5px;
  min-height: 0;
  padding-block: 3px;
}

.figure {
  min-width: 1.3em;
  text-align: end;
}
</style>
