<script setup lang="ts">
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import type { Player } from '@/core/model/state'
import { useOrder } from '../buy/use-order'

/** Where one tap ends the turn, this is the only warning. It does not say what is in the order. */
const props = defineProps<{ player: Player }>()
const overlays = useOverlays()
const { isDrafted } = useOrder(props.player, false)
</script>

<template>
  <button v-if="isDrafted" type="button" class="link bad" @click="overlays.openSheet('buy')">
    {{ t('table.unbought') }}
  </button>
</template>
