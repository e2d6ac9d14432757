<script setup lang="ts">
import { incomeOf } from '@/core/economy/income'
import { seatsArePowers, type Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { listText } from '@/text/sentences/names'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

/** More than this go in two columns, so that all are seen at a glance. */
const MAX_ROWS = 4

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
  <div class="card" :class="players.length > MAX_ROWS ? 'columns' : 'rows'">
    <button
      v-for="player in players"
      :key="player.id"
      type="button"
      class="row waiting"
      @click="sheets.openSheet('books', { player: player.id })"
    >
      <PlayerBadge :player="player" />
      <span class="grow">
        <span class="name">{{ names.player(player.id) }}</span>
        <span v-if="state.result" class="small">{{ t('reference.heads.treasury') }}</span>
        <span v-else class="small"
          >{{ signedText(incomeOf(state, player).total)
          }}{{ aside(player) ? ` · ${aside(player)}` : '' }}</span
        >
      </span>
      <span class="figure" :class="{ bad: player.treasury < 0 }">{{
        numberText(player.treasury)
      }}</span>
    </button>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
  padding: 0;
  overflow: hidden;
}

.columns .row {
  gap: 6px;
  min-height: 46px;
  padding: 2px 8px;
  box-shadow:
    1px 1px 0 var(--line),
    1px 0 0 var(--line),
    0 1px 0 var(--line);
}

.columns .badge {
  font-size: 0.875rem;
}

.columns .grow,
.columns .small {
  font-size: 0.8125rem;
  line-height: 1.2;
}

.columns .figure {
  font-size: 1.5rem;
}
</style>
