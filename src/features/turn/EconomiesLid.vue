<script setup lang="ts">
import { incomeOf } from '@/core/economy/income'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { hasLostCapital } from '@/core/powers/capitals'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import { cashNote, incomeNote } from './treasury-notes'

/** The lid of a power with several treasuries, side by side. */
defineProps<{ player: Player }>()
const sheets = useSheets()
const { state, names } = useGame()
</script>

<template>
  <section class="lid lower economies">
    <h2 class="unseen">{{ names.power(player.id) }}</h2>
    <button
      v-for="economy in economiesOf(state, player)"
      :key="economy.id"
      type="button"
      @click="sheets.openSheet('books', { player: economy.id })"
    >
      <span class="caption name"
        ><PlayerBadge :player="economy" />{{ names.player(economy.id) }}</span
      >
      <span class="sums">
        <span class="unseen">{{ t('table.cash') }}</span>
        <span class="figure cash" :class="{ bad: economy.treasury < 0 }">{{
          numberText(economy.treasury)
        }}</span>
        <span class="income">
          <span class="note">{{ t('table.income') }}</span>
          <span class="figure">{{ signedText(incomeOf(state, economy).total) }}</span>
        </span>
      </span>
      <span class="note">{{
        (hasLostCapital(state, economy) ? incomeNote : cashNote)(state, economy)
      }}</span>
    </button>
  </section>
</template>

<style scoped>
.economies {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(8rem, 100%), 1fr));
  gap: 6px 14px;
  padding: 2px 14px 9px;
}

button {
  position: relative;
  display: grid;
  align-content: start;
  justify-items: start;
  text-align: start;
}

.name {
  display: flex;
  align-items: center;
  gap: 5px;
}

.badge {
  font-size: 10px;
}

.sums {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  column-gap: 10px;
}

.income {
  display: grid;
  padding-bottom: 2px;
}

.figure {
  font-size: 1.75rem;
  line-height: 0.95;
}

.cash {
  font-size: min(3.5rem, 18vw);
}

.note {
  font-size: 0.75rem;
}
</style>
