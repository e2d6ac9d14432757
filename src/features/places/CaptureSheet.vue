<script setup lang="ts">
import { computed } from 'vue'
import { isPastLastRound } from '@/core/endings/endings'
import type { Place, Player } from '@/core/model/state'
import { turnOrder } from '@/core/turns/turn-order'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { captureVerb, heldPlaceText } from '@/text/sentences/places'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'

const props = defineProps<{ actor: Player; place: Place }>()
const sheets = useSheets()
const { state, names } = useGame()

/** The captor's last turn was in a game turn that has been added up. After the last, the preview says so. */
const missesTotal = computed(() => {
  const { turn, added } = state.value
  const order = turnOrder(state.value).map(({ id }) => id)
  const isYetToPlay = order.indexOf(props.actor.id) > order.indexOf(turn.player ?? '')
  const isSummed = added.some(({ round }) => round === turn.round - 1)
  return props.place.kind === 'city' && isYetToPlay && isSummed && !isPastLastRound(state.value)
})
</script>

<template>
  <ActionSheet
    :title="
      t(`capture.title-${captureVerb(state, place, actor)}`, {
        player: names.player(actor.id),
        place: names.place(place.id),
      })
    "
    :subtitle="heldPlaceText(state.rules, place, names)"
    :player="actor"
    rule="capture"
    :action="{ kind: 'capture', actor: actor.id, place: place.id }"
    :label="t('actions.capture')"
    :again="sheets.param('from') === 'list' ? t('capture.again') : undefined"
  >
    <AlertCard
      v-if="actor.latestTurn.collected > 0 && actor.id !== state.turn.player"
      tone="plain"
      rule="by-hand"
      >{{ t('capture.late', { player: names.player(actor.id) }) }}</AlertCard
    >
    <AlertCard v-if="missesTotal" tone="plain" rule="ending">{{
      t('effects.totalStaysDetail')
    }}</AlertCard>
    <template v-if="!state.rules.board" #below>
      <button
        type="button"
        class="link edit"
        @click="sheets.openSheet('edit-place', { place: place.id, then: 'back' })"
      >
        {{ t('capture.edit') }}
      </button>
    </template>
  </ActionSheet>
</template>

<style scoped>
.edit {
  margin-block: -6px -10px;
}
</style>
