<script setup lang="ts">
import { incomeOf } from '@/core/economy/income'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { currencyText, signedText } from '@/text/sentences/amounts'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import { cashNote, incomeNote } from './treasury-notes'

defineProps<{ player: Player }>()
const sheets = useSheets()
const { state, names } = useGame()
</script>

<template>
  <section class="lid lower treasury-card">
    <h2 class="unseen">{{ names.player(player.id) }}</h2>
    <button type="button" @click="sheets.openSheet('books', { player: player.id })">
      <span class="caption">{{ t('table.cash') }}</span>
      <span class="amount">
        <span class="figure" :class="{ bad: player.treasury < 0 }">{{
          numberText(player.treasury)
        }}</span>
        <span class="row-title">{{ currencyText(state.rules) }}</span>
      </span>
      <span class="note">{{ cashNote(state, player) }}</span>
    </button>
    <button type="button" @click="sheets.openSheet('books', { player: player.id, view: 'income' })">
      <span class="caption">{{ t('table.income') }}</span>
      <span class="figure">{{ signedText(incomeOf(state, player).total) }}</span>
      <span class="note">{{ incomeNote(state, player) }}</span>
    </button>
    <div class="emblem">
      <template v-if="state.rules.blocks">
        <BlockSymbol unit="armor" :colour="player.colour" :size="44" />
        <BlockSymbol unit="infantry" :colour="player.colour" :size="44" />
      </template>
      <PlayerBadge v-else :player="player" />
    </div>
  </section>
</template>

<style scoped>
.treasury-card {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  gap: 6px 20px;
  padding: 2px 14px 9px;
}

button {
  display: grid;
  align-content: start;
  justify-items: start;
  min-width: 5.25rem;
  text-align: start;
}

.amount {
  display: flex;
  align-items: baseline;
  gap: 4px;
}

.figure {
  font-size: min(4rem, 22vw);
  line-height: 0.95;
}

.note {
  font-size: 0.75rem;
}

/* It takes only the room that the figures leave. */
.emblem {
  display: flex;
  flex: 1 1 0;
  align-items: center;
  justify-content: end;
  margin-left: -20px;
}

.badge {
  width: min(64px, 100% - 6px);
  height: 64px;
}

.block {
  width: min(44px, 50%);
  translate: 100% -10px;
  rotate: 8deg;
}

.block + .block {
  translate: -88% 10px;
  rotate: -8deg;
}

@container (max-height: 40em) {
  .figure {
    font-size: min(3rem, 22vw);
  }
}
</style>
