<script setup lang="ts">
import { incomeOf } from '@/core/economy/income'
import { seatsArePowers, type Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { listText, numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

defineProps<{ players: readonly Player[] }>()
const sheets = useSheets()
const { state, names } = useGame()

/** Who plays a power, or else whom a player is teamed with. */
function aside(player: Player): string | undefined {
  if (seatsArePowers(state.value)) return player.playedBy
  const mates = state.value.players.filter(
    ({ id, side }) => side === player.side && id !== player.id,
  )
  if (mates.length === 0) return undefined
  return t('table.teamedWith', { players: listText(mates.map(({ id }) => names.value.player(id))) })
}
</script>

<template>
  <div class="card rows">
    <button
      v-for="player in players"
      :key="player.id"
      type="button"
      class="row waiting"
      @click="sheets.openSheet('books', { player: player.id })"
    >
      <span class="who">
        <PlayerBadge :player="player" />
        <span class="grow">
          <span class="row-title name">{{ names.player(player.id) }}</span>
          <span v-if="aside(player)" class="small">{{ aside(player) }}</span>
        </span>
      </span>
      <span class="sums">
        <span class="sum">
          <span class="caption">{{ t('table.cash') }}</span>
          <span class="figure" :class="{ bad: player.treasury < 0 }">{{
            numberText(player.treasury)
          }}</span>
        </span>
        <span v-if="!state.result" class="sum">
          <span class="caption">{{ t('table.income') }}</span>
          <span class="figure">{{ signedText(incomeOf(state, player).total) }}</span>
        </span>
      </span>
    </button>
  </div>
</template>

<style scoped>
.waiting {
  flex-wrap: wrap;
  justify-content: end;
  gap: 0 10px;
  min-height: var(--target);
  padding-block: 3px;
}

/* The figures move to a line of their own before a name has to break. */
.who {
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  gap: 8px;
}

.badge {
  font-size: 15px;
}

.small {
  contain: inline-size;
  font-size: 0.75rem;
  line-height: 1.15;
}

.sums {
  display: flex;
  gap: 10px;
}

.sum {
  display: grid;
  flex: none;
  justify-items: end;
  min-width: 2.5rem;
}

.caption {
  font-size: 0.75rem;
  letter-spacing: 0.04em;
}

.figure {
  font-size: 1.375rem;
}
</style>
