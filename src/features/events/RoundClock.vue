<script setup lang="ts">
import { Pause, Play, RotateCcw } from '@lucide/vue'
import { useTimestamp } from '@vueuse/core'
import { computed } from 'vue'
import { clockWith, isRunning, MINUTE_MS, timeLeft } from '@/core/events/clock'
import { t } from '@/text/i18n'
import { clockText } from '@/text/sentences/dates'
import { dotted } from '@/text/sentences/names'
import { useEvent } from './open-event'

const MORE_MINUTES = 5

/** The latest round's. */
defineProps<{ hasControls?: boolean }>()
const { state, record } = useEvent()
const tick = useTimestamp({ interval: 500 })

const round = computed(() => state.value.rounds.length)
const clock = computed(() => state.value.rounds.at(-1)?.clock)
const left = computed(() =>
  Math.max(0, timeLeft(clock.value, state.value.terms, Math.max(tick.value, Date.now()))),
)
const figure = computed(() => {
  const seconds = Math.ceil(left.value / 1000)
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor)
  return [hours || [], rest.map((part) => String(part).padStart(2, '0'))].flat().join(':')
})
const results = computed(() => {
  const tables = state.value.rounds.at(-1)?.tables ?? []
  return { count: tables.filter(({ result }) => result).length, of: tables.length }
})

function set(runs: boolean, moreMs = 0): void {
  void record({
    kind: 'clock',
    round: round.value,
    clock: clockWith(left.value + moreMs, runs, Date.now()),
  })
}
</script>

<template>
  <section class="lid lower clock">
    <h2 class="caption">
      {{
        dotted(
          t('game.roundOfLast', { round, last: Math.max(round, state.terms.rounds) }),
          t('event.timeLeft'),
        )
      }}
    </h2>
    <p v-if="left > 0" class="figure" role="timer">{{ figure }}</p>
    <p v-else class="figure over" role="alert">{{ t('event.lastTurn') }}</p>
    <div v-if="hasControls" class="controls">
      <button
        v-if="clock && !isRunning(clock)"
        type="button"
        :aria-label="t('event.resetClock')"
        @click="record({ kind: 'clock', round })"
      >
        <RotateCcw />
      </button>
      <button type="button" @click="set(isRunning(clock), MORE_MINUTES * MINUTE_MS)">
        {{ t('event.moreTime', { count: MORE_MINUTES }) }}
      </button>
      <button
        type="button"
        :aria-label="t(isRunning(clock) ? 'event.pause' : 'event.startClock')"
        @click="set(!isRunning(clock))"
      >
        <component :is="isRunning(clock) ? Pause : Play" />
      </button>
    </div>
    <p class="small notes">
      <span>{{
        isRunning(clock)
          ? t('event.lastTurnAt', { time: clockText(clock.endsAt) })
          : t(clock ? 'event.paused' : 'event.notStarted')
      }}</span>
      <span class="strong">{{ t('event.resultsIn', results) }}</span>
    </p>
  </section>
</template>

<style scoped>
.clock {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 8px;
  padding: 2px 14px 9px;
}

h2,
.notes {
  flex-basis: 100%;
}

.figure {
  color: var(--brass);
  font-size: var(--clock-size, min(4rem, 15vw));
}

.over {
  font-size: var(--clock-size, min(2.75rem, 11vw));
}

.controls,
.notes {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 6px;
}

button {
  display: grid;
  place-items: center;
  min-width: var(--target);
  min-height: 48px;
  padding-inline: 6px;
  border-radius: var(--radius);
  background: var(--wash);
  font: 600 1.0625rem/1 var(--display);
}
</style>
