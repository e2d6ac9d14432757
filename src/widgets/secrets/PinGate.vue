<script setup lang="ts">
import { ref } from 'vue'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSecrets } from '@/stores/secrets'
import { t } from '@/text/i18n'
import PinField from './PinField.vue'

/** A forgotten PIN must not lock anyone out of their game, so it can be removed in the open. */
const props = defineProps<{ player: Player }>()
const emit = defineEmits<{ passed: [] }>()
const secrets = useSecrets()
const { names } = useGame()

const isWrong = ref(false)
const isForgotten = ref(false)

function check(pin: string): void {
  isWrong.value = !secrets.isPin(props.player.id, pin)
  if (!isWrong.value) emit('passed')
}

function remove(): void {
  if (secrets.setPin(props.player.id)) emit('passed')
}
</script>

<template>
  <div class="stack gate">
    <PinField
      :label="t('secrets.enter', { player: names.player(player.id) })"
      :fault="isWrong ? t('secrets.wrong') : undefined"
      @typed="check"
    />
    <template v-if="isForgotten">
      <p class="small" role="status">{{ t('secrets.forgottenDetail') }}</p>
      <button type="button" class="button" @click="remove">{{ t('secrets.remove') }}</button>
    </template>
    <button v-else type="button" class="link" @click="isForgotten = true">
      {{ t('secrets.forgotten') }}
    </button>
  </div>
</template>

<style scoped>
.gate {
  flex-basis: 100%;
  gap: 4px;
  padding-block: 8px;
  text-align: center;
}
</style>
