<script setup lang="ts">
import { computed } from 'vue'
import { incomeOf } from '@/core/economy/income'
import { lapsing } from '@/core/economy/treasury'
import type { Player } from '@/core/model/state'
import { spentOnUnits } from '@/core/production/order'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { currencyText, signedText } from '@/text/sentences/amounts'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'

const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const { state, names } = useGame()

const income = computed(() => incomeOf(state.value, props.player))
const sources = computed(() => {
  const { adjustment, fromObjectives, fromPlaces, places } = income.value
  const { treasury, board } = state.value.rules
  if (adjustment) return t('table.incomeAdjusted')
  if (treasury?.income === 'resources-only') return t('table.resourcesOnly')
  if (fromObjectives) return t('table.withObjectives', { fromPlaces, fromObjectives })
  return t(board ? 'table.fromTerritories' : 'table.fromCities', { count: places.length })
})

/** What matters most about the cash, first what could be lost. */
const cashNote = computed(() => {
  const { treasury, latestTurn } = props.player
  const [lapses, spent] = [lapsing(state.value.rules, props.player), spentOnUnits(props.player)]
  if (lapses > 0) return t('table.lapsing', { amount: numberText(lapses) })
  if (latestTurn.loot > 0 && treasury > 0)
    return latestTurn.loot >= treasury
      ? t('table.allLoot')
      : t('table.loot', { amount: numberText(latestTurn.loot) })
  if (treasury > 0 && spent === 0) return t('table.toSpend')
  return spent > 0 ? t('table.afterBuying') : ''
})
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
      <span class="note">{{ cashNote }}</span>
    </button>
    <button type="button" @click="sheets.openSheet('books', { player: player.id, view: 'income' })">
      <span class="caption">{{ t('table.income') }}</span>
      <span class="figure">{{ signedText(income.total) }}</span>
      <span class="note">{{ sources }}</span>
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
