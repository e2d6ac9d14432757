<script setup lang="ts">
import { computed } from 'vue'
import type { Claim } from '@/core/model/result'
import { yetToPlay } from '@/core/queries/victory'
import { targetStandings } from '@/core/queries/win-targets'
import { turnOrder } from '@/core/turns/turn-order'
import { useGame } from '@/stores/game-in-view'
import { listText, t } from '@/text/i18n'
import { wayWonText } from '@/text/sentences/targets'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'

/** More names than this are a number, with the roundels beneath. */
const MOST_NAMED = 3

/** A way to win that is met, and what still stands between it and the win. */
const props = defineProps<{ claim: Claim }>()
const { state, names } = useGame()

/** In the order in which they play next. */
const waiting = computed(() => {
  const [order, ids] = [turnOrder(state.value), yetToPlay(state.value, props.claim)]
  const seat = Math.max(
    0,
    order.findIndex(({ id }) => id === state.value.turn.player),
  )
  const isCounted = state.value.rules.turns?.winCounts === 'full-round'
  return [...order.slice(seat), ...order.slice(0, seat)].filter(
    ({ id }) => isCounted && ids.includes(id),
  )
})

const wait = computed(() => {
  const { side } = names.value.side(props.claim.side)
  const count = waiting.value.length
  if (state.value.rules.turns?.winCounts === 'round-end')
    return t('table.claim-round-end', { side })
  if (count > MOST_NAMED) return t('table.claim-turns', { side, count })
  const players = listText(waiting.value.map(({ id }) => names.value.power(id)))
  return count > 0 ? t('table.claim-full-round', { side, players }) : ''
})

const lacking = computed(() => {
  const standing = targetStandings(state.value).find(
    ({ target }) => target.id === props.claim.target,
  )
  if (!standing || standing.hasCapital) return ''
  const places = standing.target.holdingAny.map((id) => names.value.place(id))
  return t('table.claim-capital', { places: listText(places, 'disjunction') })
})
</script>

<template>
  <AlertCard tone="plain" rule="ending">
    <span class="strong">{{ wayWonText(claim) }}</span>
    {{ wait }} {{ lacking }}
    <span v-if="waiting.length > 0" class="turns">
      <PlayerBadge v-for="player in waiting" :key="player.id" :player="player" />
    </span>
  </AlertCard>
</template>

<style scoped>
.turns {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  margin-top: 4px;
  font-size: 11px;
}
</style>
