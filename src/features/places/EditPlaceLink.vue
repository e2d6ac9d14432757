<script setup lang="ts">
import type { Place } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'

/** Without a printed board, a capture is often when a place gets its real name and value. */
defineProps<{ place: Place }>()
const sheets = useSheets()
const { state, names } = useGame()
</script>

<template>
  <button
    v-if="!state.rules.board"
    type="button"
    class="link"
    @click="sheets.openSheet('edit-place', { place: place.id, then: 'back' })"
  >
    {{ t('capture.edit', { place: names.place(place.id) }) }}
  </button>
</template>
