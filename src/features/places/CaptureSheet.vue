<script setup lang="ts">
import type { Place, Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { captureVerb, heldPlaceText, placeInSentence } from '@/text/sentences/places'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import CaptureTiming from './CaptureTiming.vue'
import EditPlaceLink from './EditPlaceLink.vue'
import MongoliaReminder from './MongoliaReminder.vue'

defineProps<{ actor: Player; place: Place }>()
const { state, names } = useGame()
</script>

<template>
  <ActionSheet
    :title="
      t(`capture.title-${captureVerb(state, place, actor)}`, {
        player: names.power(actor.id),
        place: placeInSentence(state, place.id, names),
      })
    "
    :subtitle="heldPlaceText(state.rules, place, names)"
    :player="actor"
    rule="capture"
    :action="{ kind: 'capture', actor: actor.id, place: place.id }"
    :label="t('actions.capture')"
  >
    <MongoliaReminder :actor="actor" :places="[place]" />
    <CaptureTiming :actor="actor" :places="[place]" />
    <template #below><EditPlaceLink :place="place" /></template>
  </ActionSheet>
</template>
