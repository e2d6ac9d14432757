<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { isOver, standingsOf } from '@/core/events/standings'
import { listText, t } from '@/text/i18n'
import { useEvent } from './open-event'
import RoundClock from './RoundClock.vue'

/** The clock, until the winner takes its place. */
defineProps<{ hasControls?: boolean }>()
const { state } = useEvent()

const winners = computed(() =>
  standingsOf(state.value).flatMap(({ rank, entrant }) => (rank === 1 ? entrant.name : [])),
)
</script>

<template>
  <section v-if="isOver(state)" class="lid lower winner">
    <Trophy :size="40" />
    <div class="grow">
      <p class="caption">{{ t('event.allPlayed') }}</p>
      <h2 class="display">
        {{ t('verdict.wins', { side: listText(winners), count: winners.length }) }}
      </h2>
    </div>
  </section>
  <RoundClock v-else :has-controls="hasControls" />
</template>

<style scoped>
.winner {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 6px 14px 14px;
}

h2,
.lucide {
  color: var(--brass);
}

h2 {
  font-size: min(2.5rem, 10vw);
}
</style>
