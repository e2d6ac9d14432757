<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { incomeOf } from '@/core/economy/income'
import { economiesOf, isToPlay, treasuriesOf } from '@/core/model/powers'
import { colourOfSide } from '@/core/model/state'
import { resultOf } from '@/core/queries/score-sheet'
import { frontWeights } from '@/core/queries/targets'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { currencyText, signedText } from '@/text/sentences/amounts'
import { shortPowerText } from '@/text/sentences/names'
import { cityTracks } from '@/text/sentences/targets'
import WorldMap from '@/widgets/map/WorldMap.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import EndingCard from './EndingCard.vue'
import EndTurnButton from './EndTurnButton.vue'
import TableViewNumber from './TableViewNumber.vue'

const { copyId, state, names, playing } = useGame()

/** Each way in which the game can be won, with every side's figure. */
const scores = computed(() => {
  const now = state.value
  const { sheet, races = [] } = resultOf(now)
  const cities = cityTracks(now).map(({ side, held, target, label }) => ({
    side,
    total: held,
    target,
    label,
  }))
  const tracks: {
    title: string
    scores: { side: string; total: number; target?: number; label?: string }[]
  }[] = [
    ...(sheet ? [{ title: t('verdict.unitPoints'), scores: sheet.scores }] : []),
    ...races.map(({ kind, scores, target }) => ({
      title: t(`report.measures.${kind}`),
      scores: scores.map((score) => ({ ...score, target })),
    })),
    ...(cities.length > 0 ? [{ title: t('report.measures.victory-cities'), scores: cities }] : []),
  ]
  return tracks
})

function needText(total: number, target: number): string {
  if (state.value.result) return t('score.ofTarget', { target })
  return total < target ? t('view.toGo', { more: target - total }) : t('victoryCities.reached')
}

const front = computed(() => playing.value && frontWeights(state.value, playing.value))
</script>

<template>
  <div
    class="body view"
    tabindex="0"
    :class="{ crowded: state.players.length > 4, many: state.players.length > 8 }"
  >
    <EndingCard v-if="!state.result" />
    <ul v-if="state.rules.treasury" class="boards players">
      <li
        v-for="player in treasuriesOf(state)"
        :key="player.id"
        class="card board"
        :class="{ playing: !!playing && isToPlay(state, player.id) }"
        :data-colour="player.colour"
      >
        <span class="name"
          ><PlayerBadge :player="player" />{{
            economiesOf(state, player).length > 1
              ? names.player(player.id)
              : shortPowerText(names, player.id)
          }}</span
        >
        <template v-if="!!playing && isToPlay(state, player.id)">
          <Play class="to-play" :size="16" />
          <span class="unseen">{{ t('view.toPlay') }}</span>
        </template>
        <TableViewNumber :value="player.treasury" />
        <span class="aside">{{ t('view.cash', { currency: currencyText(state.rules) }) }}</span>
        <span class="aside">
          {{ t('view.income', { change: signedText(incomeOf(state, player).total) }) }}
        </span>
      </li>
    </ul>
    <div class="lower" :class="{ mapped: state.rules.board }">
      <!-- Each turn opens on the front of the power whose turn it is. -->
      <WorldMap
        v-if="state.rules.board"
        :key="state.turn.serial"
        :table="state"
        :front="front"
        wide
      />
      <ul
        v-for="{ title, scores: sides } in scores"
        :key="title"
        class="boards"
        :aria-label="title"
      >
        <li
          v-for="{ side, total, target, label } in sides"
          :key="label ?? side"
          class="card board score"
          :data-colour="colourOfSide(state, side)"
        >
          <span class="name">{{ names.side(side).side }}</span>
          <TableViewNumber :value="total" />
          <span class="aside">{{ label ?? title }}</span>
          <span v-if="target" class="aside">{{ needText(total, target) }}</span>
        </li>
      </ul>
    </div>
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
  --number: max(3rem, min(30vw, 22vh));
}

.crowded,
.view:has(.lower > :nth-child(2)) {
  --number: max(3rem, min(17vw, 13.5vh));
}

.boards {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: repeat(auto-fit, minmax(min(max(7rem, 22%), 100%), 1fr));
  gap: 8px;
}

.board {
  position: relative;
  display: grid;
  align-content: center;
  padding: 8px 4px;
  border-bottom: 3px solid var(--edge);
  font-family: var(--display);
  font-weight: 600;
  text-align: center;
}

.playing {
  --block: #0006;

  border-color: #0005;
  background: url('../../ui/art/hexes.svg') right top no-repeat var(--fill);
  color: #fff;
}

.to-play {
  position: absolute;
  inset: 5px auto auto 5px;
  fill: currentcolor;
}

.name {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0 0.3em;
  font-size: max(1.125rem, var(--number) * 0.18);
  line-height: 1.15;
}

.name > .badge {
  font-size: 0.7em;
}

.aside {
  font-size: max(1rem, var(--number) * 0.14);
  line-height: 1.15;
}

.board:not(.playing) .aside {
  color: var(--muted);
}

.score {
  color: var(--tint);
}

.lower {
  display: flex;
  flex: 1 0 auto;
  flex-wrap: wrap;
  gap: 8px;
}

.lower > .boards {
  flex: 1 1 22rem;
}

.lower:empty {
  display: none;
}

.lower.mapped {
  flex-grow: 99;
}

.world-map {
  flex: 99 1 26rem;
  min-height: 260px;
}

.mapped > .boards {
  flex-basis: 10rem;
}

.mapped > .boards:has(> :nth-child(3)) {
  --number: max(2.5rem, 8vh);
}

.many .players {
  grid-template-columns: repeat(auto-fit, minmax(min(max(6rem, 18%), 100%), 1fr));
}

@container (min-width: 60em) {
  .crowded .players {
    grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
  }

  .many .players {
    grid-template-columns: repeat(auto-fit, minmax(5.25rem, 1fr));
  }

  .many {
    --number: max(3rem, min(8vw, 13.5vh));
  }

  .crowded .players > .board {
    align-content: end;
  }

  .crowded .name {
    flex-direction: column;
  }
}
</style>
