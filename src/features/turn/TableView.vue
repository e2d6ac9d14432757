<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { incomeOf } from '@/core/economy/income'
import { victoryCityTarget } from '@/core/endings/endings'
import { colourOfSide, sidesOf } from '@/core/model/state'
import { MEASURES } from '@/core/queries/measures'
import { resultOf } from '@/core/queries/score-sheet'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'
import { currencyText, signedText } from '@/text/sentences/amounts'
import EndingCard from './EndingCard.vue'
import EndTurnButton from './EndTurnButton.vue'

const { copyId, state, names, playing } = useGame()

/** Each way in which the game can be won, with every side's figure. */
const scores = computed(() => {
  const now = state.value
  const { sheet, races = [] } = resultOf(now)
  const cities = sidesOf(now).map((side) => ({
    side,
    total: MEASURES['victory-cities'](now, side),
    target: victoryCityTarget(now.rules, side),
  }))
  const tracks: { title: string; scores: { side: string; total: number; target?: number }[] }[] = [
    ...(sheet ? [{ title: t('verdict.unitPoints'), scores: sheet.scores }] : []),
    ...races.map(({ kind, scores, target }) => ({
      title: t(`report.measures.${kind}`),
      scores: scores.map((score) => ({ ...score, target })),
    })),
    ...(victoryCityTarget(now.rules)
      ? [{ title: t('report.measures.victory-cities'), scores: cities }]
      : []),
  ]
  return tracks
})
</script>

<template>
  <div class="body view" tabindex="0" :class="{ crowded: state.players.length > 4 }">
    <EndingCard v-if="!state.result" />
    <ul v-if="state.rules.treasury" class="boards">
      <li
        v-for="player in state.players"
        :key="player.id"
        class="card board"
        :class="{ playing: player.id === playing?.id }"
        :data-colour="player.colour"
      >
        <span class="name">{{ names.player(player.id) }}</span>
        <span class="number">{{ numberText(player.treasury) }}</span>
        <span class="aside">
          {{ currencyText(state.rules) }} · {{ signedText(incomeOf(state, player).total) }}
          <template v-if="player.id === playing?.id">· {{ t('table.toPlay') }}</template>
        </span>
      </li>
    </ul>
    <ul
      v-for="{ title, scores: sides } in scores"
      :key="title"
      class="boards scores"
      :aria-label="title"
    >
      <li
        v-for="{ side, total, target } in sides"
        :key="side"
        class="card board"
        :data-colour="colourOfSide(state, side)"
      >
        <span class="number">{{ numberText(total) }}</span>
        <span>
          <span class="name">{{ names.side(side).side }}</span>
          <span class="aside">{{
            target ? `${title} · ${t('effects.target', { target })}` : title
          }}</span>
        </span>
      </li>
    </ul>
  </div>
  <div v-if="state.rules.turns" class="dock">
    <EndTurnButton v-if="playing" :player="playing" />
    <RouterLink v-else :to="`/game/${copyId}`" replace class="button primary">{{
      t('game.toTable')
    }}</RouterLink>
  </div>
</template>

<style scoped>
/* On a tablet the smallest numerals are 16 mm high, which reads from two metres. */
.view {
  --number: min(34vw, 27vh);
}

.crowded {
  --number: max(3rem, min(17vw, 15.5vh));
}

.boards {
  display: grid;
  flex: 2 0 auto;
  grid-template-columns: repeat(auto-fit, minmax(min(max(7.5rem, 22%), 100%), 1fr));
  gap: 8px;
}

.board {
  display: grid;
  place-content: center;
  padding: 6px 8px;
  box-shadow: inset 0 6px var(--tint);
  font-family: var(--display);
  font-weight: 600;
  text-align: center;
}

.playing {
  background: var(--fill);
  box-shadow: inset 0 0 0 4px var(--ink);
  color: #fff;
}

.name {
  display: block;
  font-size: max(1.25rem, var(--number) * 0.25);
  line-height: 1.15;
}

.number {
  font-size: var(--number);
  line-height: 0.95;
}

.aside {
  display: block;
  font-size: max(1rem, var(--number) * 0.18);
}

.scores {
  flex-grow: 1;
}

.scores:not(:only-child) .board {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 2vw;
}

.scores:not(:only-child) .number {
  font-size: max(3rem, min(17vw, 15.5vh));
}

@container (max-width: 30em) {
  .scores:not(:only-child) .board {
    display: grid;
  }
}

.scores .number {
  color: var(--tint);
}
</style>
