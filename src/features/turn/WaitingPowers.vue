<script setup lang="ts">
import { incomeOf } from '@/core/economy/income'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { shortPowerText } from '@/text/sentences/names'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

defineProps<{ players: readonly Player[] }>()
const sheets = useSheets()
const { state, names } = useGame()

/** A power with several treasuries has one column, with their figures side by side. */
function figures(power: Player, of: (economy: Player) => string): string {
  return economiesOf(state.value, power).map(of).join('/')
}
</script>

<template>
  <section class="band" :class="{ crowded: players.length > 7 }">
    <h2 class="caption title">{{ t('table.nextUpWithFigures') }}</h2>
    <div class="caption legend" aria-hidden="true">
      <span>{{ t('table.nextUp') }}</span>
      <span>{{ t('table.cash') }}</span>
      <span>{{ t('table.income') }}</span>
    </div>
    <div class="columns">
      <button
        v-for="player in players"
        :key="player.id"
        type="button"
        class="waiting"
        :class="{ several: player.powerName }"
        @click="sheets.openSheet('books', { player: player.id })"
      >
        <PlayerBadge :player="player" />
        <span class="unseen name">{{ names.power(player.id) }}</span>
        <span class="short" aria-hidden="true">{{ shortPowerText(names, player.id) }}</span>
        <span class="figure" :class="{ bad: player.treasury < 0 }">{{
          figures(player, ({ treasury }) => numberText(treasury))
        }}</span>
        <span class="income">{{
          figures(player, (each) =>
            (each === player ? signedText : numberText)(incomeOf(state, each).total),
          )
        }}</span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.band {
  margin-inline: calc(-1 * var(--margin));
  padding-block: 6px;
  background: var(--card);
  container-type: inline-size;
}

.title {
  padding: 0 var(--margin) 4px;
}

.legend {
  display: none;
  float: left;
  width: 3.25rem;
  padding-left: 5px;
  font-size: 0.6875rem;
  letter-spacing: 0;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(2.75rem, 1fr));
  row-gap: 8px;
}

.legend,
.waiting {
  grid-template-rows: 1.875rem 1rem 1.5rem 1.0625rem;
  align-items: center;
  white-space: nowrap;
}

.legend > :first-child {
  grid-row: span 2;
}

.waiting {
  position: relative;
  display: grid;
  justify-items: center;
}

.badge {
  font-size: 0.9375rem;
}

.short {
  font: 600 0.8125rem/1 var(--display);
}

.figure {
  font-size: 1.5rem;
}

.income {
  color: var(--muted);
  font: 600 1.0625rem/1 var(--display);
}

.several .figure {
  font-size: 1.125rem;
}

.several .income {
  font-size: 0.9375rem;
}

@container (max-width: 21.99em) {
  .crowded .columns {
    grid-template-columns: repeat(auto-fit, minmax(max(2.75rem, 25%), 1fr));
  }
}

/* With room for seven in a row and their labels, those take the title's place. */
@container (min-width: 22.5em) {
  :not(.crowded) > .title {
    position: absolute;
    padding: 0;
    clip-path: inset(50%);
  }

  :not(.crowded) > .legend {
    display: grid;
  }
}
</style>
