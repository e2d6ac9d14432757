<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { findById } from '@/core/model/lists'
import { colourOfSide, sidesOf, type Place } from '@/core/model/state'
import { MEASURES } from '@/core/queries/measures'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { roundText } from '@/text/sentences/amounts'
import { dotted } from '@/text/sentences/names'
import { placeInSentence } from '@/text/sentences/places'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import IconButton from '@/ui/buttons/IconButton.vue'
import WorldMap from '@/widgets/map/WorldMap.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import { useRoundHistory } from './use-round-history'

const ROUND_MS = 1400

const { state, names } = useGame()
const { rounds } = useRoundHistory()

/** Until a round is chosen, it follows the latest. */
const chosen = ref(Infinity)
const last = computed(() => rounds.value.length - 1)
const step = computed(() => Math.min(chosen.value, last.value))
const table = computed(() => rounds.value[step.value]?.state ?? state.value)
const title = computed(() => {
  const round = rounds.value[step.value]?.round
  return round ? roundText(state.value.rules, round) : t('replay.start')
})

function changedIn(index: number): Place[] {
  const [before, after] = [rounds.value[index - 1]?.state, rounds.value[index]?.state]
  if (!before || !after) return []
  return after.places.filter(({ id, owner }) => findById(before.places, id)?.owner !== owner)
}

const changed = computed(() => changedIn(step.value))
const fought = computed(() => rounds.value.flatMap((_, index) => changedIn(index)))
const gains = computed(() =>
  [...table.value.players, undefined].flatMap((player) => {
    const places = changed.value.filter(({ owner }) => owner === (player?.id ?? null))
    const text = dotted(...places.map(({ id }) => placeInSentence(table.value, id, names.value)))
    return text ? [{ player, text }] : []
  }),
)

const { isActive, pause, resume } = useIntervalFn(
  () => {
    chosen.value = step.value + 1
    if (chosen.value >= last.value) pause()
  },
  ROUND_MS,
  { immediate: false },
)

function play(): void {
  if (step.value === last.value) chosen.value = 0
  resume()
}

function slide({ target }: Event): void {
  pause()
  if (target instanceof HTMLInputElement) chosen.value = target.valueAsNumber
}
</script>

<template>
  <section class="stack replay">
    <h2 class="heading">{{ t('replay.title') }}</h2>
    <div class="card whole">
      <WorldMap
        :table="table"
        :overview="fought.map(({ id }) => id)"
        :outlined="changed.map(({ id }) => id)"
        in-page
        no-buildings
      />
      <div class="row screen-only controls">
        <IconButton
          :icon="isActive ? Pause : Play"
          :label="t(isActive ? 'replay.pause' : 'replay.play')"
          @click="isActive ? pause() : play()"
        />
        <input
          type="range"
          min="0"
          :max="last"
          :value="step"
          :aria-label="t('replay.round')"
          :aria-valuetext="title"
          @input="slide"
        />
      </div>
      <div class="account" role="status">
        <p class="standing">
          <span class="row-title round">{{ title }}</span>
          <span
            v-for="side in sidesOf(table)"
            :key="side"
            class="row-title side"
            :data-colour="colourOfSide(table, side)"
          >
            {{ names.side(side).side }} {{ MEASURES['victory-cities'](table, side) }}
            <ArtSymbol name="victory-city" :size="14" />
            <span class="unseen">{{ t('report.measures.victory-cities') }}</span>
          </span>
        </p>
        <p v-for="{ player, text } in gains" :key="player?.id ?? ''" class="gain">
          <PlayerBadge :player="player" />
          <span class="small">
            <span class="strong">{{ names.player(player?.id ?? null) }}</span> {{ text }}
          </span>
        </p>
        <p v-if="gains.length === 0 && step > 0" class="small">{{ t('replay.quiet') }}</p>
      </div>
      <p class="small screen-only fingers">{{ t('replay.twoFingers') }}</p>
    </div>
  </section>
</template>

<style scoped>
.replay {
  break-inside: avoid;
}

.whole {
  padding: 0;
}

.world-map {
  height: min(340px, 60dvh);
  border-radius: var(--radius) var(--radius) 0 0;
}

.controls {
  padding: 6px var(--gutter) 0 8px;
}

.controls > button {
  border-bottom: 3px solid var(--edge);
  background: var(--inset);
}

input {
  flex: 1;
  height: var(--target);
  accent-color: var(--accent);
}

.account {
  position: relative;
  display: grid;
  gap: 6px;
  padding: 6px var(--gutter) 12px;
}

.standing {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
}

.round {
  flex: 1 1 auto;
}

.side {
  color: var(--tint);
}

.gain {
  display: flex;
  align-items: center;
  gap: 8px;
  font-size: 0.75rem;
}

.fingers {
  padding: 0 var(--gutter) 12px;
}

@media (pointer: fine) {
  .fingers {
    display: none;
  }
}

.strong {
  color: var(--ink);
}
</style>
