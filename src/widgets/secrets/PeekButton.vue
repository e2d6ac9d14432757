<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { onBeforeUnmount, ref, watch } from 'vue'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useOpenLink } from '@/stores/open-link'
import { useSecrets } from '@/stores/secrets'
import { t } from '@/text/i18n'
import PinGate from './PinGate.vue'

/**
 * Shows a player's secret order, for their PIN or else for a line in the log. Once a player has a
 * phone of their own, only that one shows it. Its row must wrap.
 */
const props = defineProps<{ player: Player }>()
const isShown = defineModel<boolean>({ required: true })
const secrets = useSecrets()
const link = useOpenLink()
const { state, names } = useGame()

const asksPin = ref(false)

function show(isWanted: boolean): void {
  asksPin.value = false
  isShown.value = isWanted
}

function toggle(): void {
  if (isShown.value || asksPin.value) show(false)
  else if (secrets.hasPin(props.player.id)) asksPin.value = true
  else show(link.isOwn(props.player.id) || secrets.logLook(props.player.id))
}

// The phone changes hands with the turn.
watch(
  [(): number => state.value.turn.serial, (): boolean => link.isElsewhere(props.player.id)],
  () => show(false),
)
onBeforeUnmount(() => show(false))
</script>

<template>
  <button
    v-if="!link.isElsewhere(player.id)"
    type="button"
    class="link peek"
    :aria-label="
      isShown || asksPin ? undefined : t('secrets.peekAt', { player: names.player(player.id) })
    "
    @click="toggle"
  >
    <component :is="isShown || asksPin ? EyeOff : Eye" :size="18" />
    {{ t(isShown || asksPin ? 'secrets.hide' : 'secrets.peek') }}
  </button>
  <PinGate v-if="asksPin" :player="player" @passed="show(true)" />
</template>

<style scoped>
.peek {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 5px;
}
</style>
