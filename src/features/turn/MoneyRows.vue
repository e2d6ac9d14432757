<script setup lang="ts">
import { bookNumber } from '@/core/actions/set-number'
import { treasuriesOf } from '@/core/model/powers'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { numberLabel } from '@/text/sentences/number-labels'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

const NUMBERS = [
  { number: 'treasury', caption: 'table.cash' },
  { number: 'income', caption: 'table.income' },
] as const

const sheets = useSheets()
const { state, names } = useGame()

function figure(number: 'treasury' | 'income', player: Id): string {
  return numberText(bookNumber(state.value, { number, player })?.value ?? 0)
}
</script>

<template>
  <div class="card rows">
    <div v-for="{ id: player, colour } in treasuriesOf(state)" :key="player" class="row">
      <span class="who">
        <PlayerBadge :player="{ id: player, colour }" />
        <span class="row-title">{{ names.player(player) }}</span>
      </span>
      <span class="numbers">
        <button
          v-for="{ number, caption } in NUMBERS"
          :key="number"
          type="button"
          class="tile"
          :disabled="!bookNumber(state, { number, player })"
          @click="sheets.openSheet('set-number', { number, player })"
        >
          <span class="unseen">{{ numberLabel({ number, player }, state) }}</span>
          <span class="small" aria-hidden="true">{{ t(caption) }}</span>
          <span class="figure">{{ figure(number, player) }}</span>
        </button>
      </span>
    </div>
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
  justify-content: end;
  gap: 4px 6px;
  padding-block: 4px;
}

.who {
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  gap: 10px;
}

.numbers {
  display: flex;
  gap: 6px;
}

.tile {
  position: relative;
  gap: 0;
  min-width: 4rem;
  min-height: var(--target);
  padding: 2px 4px;
}

.figure {
  font-size: 1.375rem;
}
</style>
