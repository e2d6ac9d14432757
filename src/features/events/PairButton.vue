<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { LEAST_ENTRANTS } from '@/core/events/event'
import { pairRound } from '@/core/events/pairing'
import { drawLot } from '@/platform/random'
import { t } from '@/text/i18n'
import { useEvent } from './open-event'

/** Pairs the next round, once every result of the last is in. */
const router = useRouter()
const { row, state, record } = useEvent()

const round = computed(() => state.value.rounds.length + 1)
const isExtra = computed(() => round.value > state.value.terms.rounds)
const hindrance = computed(() => {
  const { rounds, entrants } = state.value
  const missing = rounds.flatMap(({ tables }) => tables).filter(({ result }) => !result).length
  const least = rounds.length > 0 ? 2 : LEAST_ENTRANTS
  if (missing > 0) return t('event.resultsMissing', { count: missing })
  return (
    entrants.filter(({ hasDropped }) => !hasDropped).length < least &&
    t('event.tooFew', { count: least })
  )
})

async function pair(): Promise<void> {
  if (await record(pairRound(state.value, round.value, drawLot)))
    await router.replace(`/event/${row.value.id}`)
}
</script>

<template>
  <button
    type="button"
    class="button"
    :class="{ primary: !isExtra }"
    :disabled="!!hindrance"
    @click="pair"
  >
    {{ hindrance || t(isExtra ? 'event.pairExtra' : 'event.pair', { round }) }}
  </button>
</template>
