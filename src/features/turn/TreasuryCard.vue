<script setup lang="ts">
import { computed } from 'vue'
import { incomeOf } from '@/core/economy/income'
import { lapsing } from '@/core/economy/treasury'
import { lastRound } from '@/core/endings/endings'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { currencyText, signedText } from '@/text/sentences/amounts'
import { dotted } from '@/text/sentences/names'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const { state, names, money } = useGame()

const income = computed(() => incomeOf(state.value, props.player))
const turnText = computed(() => {
  const { round } = state.value.turn
  const last = lastRound(state.value.rules)
  if (last) return t(round === last ? 'table.lastTurn' : 'table.turn', { round, last })
  return dotted(props.player.playedBy, t('table.toPlay'))
})
const sources = computed(() => {
  const { adjustment, fromObjectives, fromPlaces, places } = income.value
  if (adjustment) return t('table.incomeAdjusted')
  if (state.value.rules.treasury?.income === 'resources-only') return t('table.resourcesOnly')
  if (fromObjectives) return t('table.withObjectives', { fromPlaces, fromObjectives })
  return t('table.income', { count: places.length })
})
</script>

<template>
  <section class="card treasury-card" :data-colour="player.colour">
    <div class="who">
      <PlayerBadge :player="player" />
      <h2 class="display grow">
        <span>{{ names.player(player.id) }}</span>
      </h2>
      <span class="small">{{ turnText }}</span>
    </div>
    <div class="sums">
      <button
        type="button"
        class="treasury"
        @click="sheets.openSheet('books', { player: player.id })"
      >
        <span class="figure" :class="{ bad: player.treasury < 0 }">{{
          numberText(player.treasury)
        }}</span>
        <span class="unit">{{ currencyText(state.rules) }}</span>
      </button>
      <button
        type="button"
        class="income"
        @click="sheets.openSheet('books', { player: player.id, view: 'income' })"
      >
        <span class="figure">{{ signedText(income.total) }}</span>
        <span class="why">{{ sources }}</span>
      </button>
    </div>
    <p v-if="player.latestTurn.loot > 0" class="small">
      {{ t('table.loot', { amount: money(player.latestTurn.loot) }) }}
    </p>
    <p v-if="lapsing(state.rules, player) > 0" class="small">
      {{ t('table.lapsing', { amount: money(lapsing(state.rules, player)) }) }}
    </p>
  </section>
</template>

<style scoped>
.treasury-card {
  padding-left: 20px;
  box-shadow: inset 6px 0 var(--tint);
}

.who {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
}

h2.grow {
  flex-basis: auto;
  max-width: calc(100% - 2rem - 10px);
  line-height: 1.25;
}

.sums {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  justify-content: space-between;
}

.treasury {
  display: flex;
  align-items: baseline;
  gap: 8px;
}

.treasury .figure {
  font-size: min(5.25rem, 27vw);
}

.unit {
  color: var(--muted);
}

.income {
  display: grid;
  justify-items: end;
  margin-left: auto;
  padding-bottom: 6px;
}

.income .figure {
  font-size: 2rem;
}

.why {
  color: var(--accent);
  font-size: 0.8125rem;
  text-decoration: underline;
  text-underline-offset: 2px;
}
</style>
