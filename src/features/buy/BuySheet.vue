<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { ref } from 'vue'
import { buysInSecret } from '@/core/ledger/visibility'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import OrderSheet from './OrderSheet.vue'

/** An order shows the player's slots and draft, so out of their turn they have to ask first. */
defineProps<{ actor: Player }>()
const { state, names, isPast } = useGame()
const ahead = useSheets().param('ahead') !== undefined
const asked = ref(false)
</script>

<template>
  <OrderSheet
    v-if="asked || !buysInSecret(state) || (actor.id === state.turn.player && !isPast)"
    :actor="actor"
    :ahead="ahead"
  />
  <AppSheet
    v-else
    :title="t('buy.title', { player: names.player(actor.id) })"
    :subtitle="t('buy.secretDetail')"
    rule="costs"
  >
    <button type="button" class="button primary" @click="asked = true">
      <Eye :size="20" />{{ t('log.reveal', { player: names.player(actor.id) }) }}
    </button>
  </AppSheet>
</template>
