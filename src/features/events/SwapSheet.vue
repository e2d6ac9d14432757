<script setup lang="ts">
import { computed } from 'vue'
import type { Change, Entrant, Round } from '@/core/events/event'
import { lastMeeting, swapped, unseatedIn } from '@/core/events/seating'
import { findById } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { useEvent } from './open-event'

const props = defineProps<{ entrant: Entrant; round: Round }>()
const sheets = useSheets()
const { state, nameOf, record } = useEvent()

/** Everyone whose game is still to be played, with what the swap would bring about. */
const choices = computed(() => {
  const { entrant, round } = props
  const number = state.value.rounds.length
  const seats = [
    ...round.tables.flatMap(({ players, result }, at) =>
      result || players.includes(entrant.id)
        ? []
        : players.map((id) => ({ id, where: t('event.table', { number: at + 1 }) })),
    ),
    ...(round.bye && round.bye !== entrant.id ? [{ id: round.bye, where: t('event.bye') }] : []),
    ...unseatedIn(state.value, round).map(({ id }) => ({ id, where: t('event.unseated') })),
  ]
  return seats
    .filter(({ id }) => !findById(state.value.entrants, id)?.hasDropped)
    .map((seat) => {
      const pairing = swapped(round, number, entrant.id, seat.id)
      const isMoved = (id?: Id): boolean => id === entrant.id || id === seat.id
      const rematches = pairing.tables.filter(
        (pair) => pair.some(isMoved) && lastMeeting(state.value, number, pair),
      )
      const hadBye =
        isMoved(pairing.bye) &&
        state.value.rounds.slice(0, -1).some(({ bye }) => bye === pairing.bye)
      const warnings = [
        ...rematches.map(([a, b]) =>
          t('event.wouldRematch', { first: nameOf(a), second: nameOf(b) }),
        ),
        ...(hadBye ? [t('event.secondBye', { name: nameOf(pairing.bye) })] : []),
      ]
      return { ...seat, pairing, warning: warnings.join(' ') }
    })
})

async function swap(pairing: Change): Promise<void> {
  if (await record(pairing)) await sheets.closeSheet()
}
</script>

<template>
  <AppSheet :title="t('event.swap', { name: entrant.name })" scrolls-alone>
    <div v-if="choices.length > 0" class="card rows">
      <ListRow
        v-for="{ id, where, pairing, warning } in choices"
        :key="id"
        :title="nameOf(id)"
        :detail="where"
        @click="swap(pairing)"
      >
        <span v-if="warning" class="small strong bad warning">{{ warning }}</span>
      </ListRow>
    </div>
    <p v-else class="card">{{ t('event.noSwaps') }}</p>
  </AppSheet>
</template>

<style scoped>
.warning {
  flex: 1;
  text-align: end;
}
</style>
