<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { playedFromNewest } from '@/core/ledger/course'
import { take } from '@/core/ledger/stack'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { clockText } from '@/text/sentences/dates'
import { headline } from '@/text/sentences/headline'
import { iconOf } from '@/widgets/actions/entry-icons'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

const SHOWN = 4

defineProps<{ playing: Player }>()
const { copyId, ledger, state, names } = useGame()

const latest = computed(() =>
  take(playedFromNewest(ledger.value.opening, ledger.value.course), SHOWN),
)
</script>

<template>
  <section class="card rows">
    <h2 class="row">
      <PlayerBadge :player="playing" />
      <span class="grow row-title">{{
        t('seat.playing', { player: names.power(playing.id) })
      }}</span>
    </h2>
    <RouterLink
      v-for="played in latest"
      :key="played.step.id"
      :to="`/game/${copyId}/log`"
      replace
      class="row"
    >
      <component :is="iconOf(played.step.action)" :size="20" class="accent" />
      <span class="grow step">{{ headline(played, state) }}</span>
      <span class="small">{{ clockText(played.at) }}</span>
    </RouterLink>
    <p v-if="latest.length === 0" class="row small">{{ t('thisTurn.nothing') }}</p>
  </section>
</template>

<style scoped>
.badge {
  font-size: 0.875rem;
}

.step {
  font-size: 0.9375rem;
}

.small {
  flex: none;
}
</style>
