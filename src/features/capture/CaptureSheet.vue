<script setup lang="ts">
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { captureVerb, heldPlaceText } from '@/app/words/places'
import type { Place, Player } from '@/core/model/state'
import AlertCard from '@/ui/AlertCard.vue'
import ActionSheet from '../game/ActionSheet.vue'

defineProps<{ actor: Player; place: Place }>()
const overlays = useOverlays()
const { state, names } = useGame()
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
    :again="overlays.param('from') === 'list' ? t('capture.again') : undefined"
  >
    <AlertCard
      v-if="actor.latestTurn.collected > 0 && actor.id !== state.turn.player"
      tone="plain"
      rule="by-hand"
      >{{ t('capture.late', { player: names.player(actor.id) }) }}</AlertCard
    >
    <template v-if="!state.rules.board" #below>
      <button
        type="button"
        class="link edit"
        @click="overlays.openSheet('edit-place', { place: place.id, then: 'back' })"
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
