<script setup lang="ts">
import type { Player } from '@/core/model/state'
import { useOrder } from '@/stores/order-draft'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'

/** Where one tap ends the turn, this is the only warning. It does not say what is in the order. */
const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const { isDrafted } = useOrder(props.player, false)
</script>

<template>
  <button v-if="isDrafted" type="button" class="link bad" @click="sheets.openSheet('buy')">
    {{ t('table.unbought') }}
  </button>
</template>
