<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { buysInSecret } from '@/core/ledger/visibility'
import type { Player } from '@/core/model/state'
import RouteSheet from '@/ui/RouteSheet.vue'
import OrderSheet from './OrderSheet.vue'

/** An order shows the player's slots and draft, so out of their turn they have to ask first. */
defineProps<{ actor: Player }>()
const { state, names, isPast } = useGame()
const ahead = useOverlays().param('ahead') !== undefined
const asked = ref(false)
</script>

<template>
  <OrderSheet
    v-if="asked || !buysInSecret(state) || (actor.id === state.turn.player && !isPast)"
    :actor="actor"
    :ahead="ahead"
  />
  <RouteSheet
    v-else
    :title="t('buy.title', { player: names.player(actor.id) })"
    :subtitle="t('buy.secretDetail')"
    rule="costs"
  >
    <button type="button" class="button primary" @click="asked = true">
      <Eye :size="20" />{{ t('log.reveal', { player: names.player(actor.id) }) }}
    </button>
  </RouteSheet>
</template>
