<script setup lang="ts">
import { computed } from 'vue'
import { actionForCaptures } from '@/core/actions/capture-several'
import { isPastLastRound } from '@/core/endings/endings'
import { lastEndOfTurn } from '@/core/ledger/turn-so-far'
import type { Place, Player } from '@/core/model/state'
import { turnOrder } from '@/core/turns/turn-order'
import { useGame } from '@/stores/game-in-view'
import { usePastView } from '@/stores/past-view'
import { t } from '@/text/i18n'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'

/** Says what a capture misses by being recorded late. */
const props = defineProps<{ actor: Player; places: readonly Place[] }>()
const past = usePastView()
const { ledger, state, names, isPast } = useGame()

function recordInItsTurn(): void {
  const ending = lastEndOfTurn(ledger.value, props.actor.id)
  const action = actionForCaptures(
    props.actor.id,
    props.places.map(({ id }) => id),
  )
  if (ending) past.propose({ kind: 'insert', step: ending.id, action })
}

/** The captor's last turn was in a game turn that has been added up. After the last, the preview says so. */
const missesTotal = computed(() => {
  const { turn, added } = state.value
  const order = turnOrder(state.value).map(({ id }) => id)
  const isYetToPlay = order.indexOf(props.actor.id) > order.indexOf(turn.player ?? '')
  const isSummed = added.some(({ round }) => round === turn.round - 1)
  const takesCity = props.places.some(({ kind }) => kind === 'city')
  return takesCity && isYetToPlay && isSummed && !isPastLastRound(state.value)
})
</script>

<template>
  <AlertCard
    v-if="actor.latestTurn.collected > 0 && actor.id !== state.turn.player"
    tone="plain"
    rule="by-hand"
  >
    {{ t('capture.late', { player: names.power(actor.id) }) }}
    <button v-if="places.length > 0 && !isPast" type="button" class="link" @click="recordInItsTurn">
      {{ t('aside.inItsTurn') }}
    </button>
  </AlertCard>
  <AlertCard v-if="missesTotal" tone="plain" rule="ending">
    {{ t('effects.totalStaysDetail') }}
  </AlertCard>
</template>
