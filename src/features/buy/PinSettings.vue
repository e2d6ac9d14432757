<script setup lang="ts">
import { ref } from 'vue'
import type { Player } from '@/core/model/state'
import { PIN_LENGTH, useSecrets } from '@/stores/secrets'
import { t } from '@/text/i18n'
import PinField from '@/widgets/secrets/PinField.vue'

const props = defineProps<{ player: Player }>()
const emit = defineEmits<{ done: [] }>()
const secrets = useSecrets()

const first = ref<string>()
const differed = ref(false)

function save(pin?: string): void {
  if (secrets.setPin(props.player.id, pin)) emit('done')
}

function take(pin: string): void {
  if (pin === first.value) return void save(pin)
  differed.value = first.value !== undefined
  first.value = differed.value ? undefined : pin
}
</script>

<template>
  <section class="card stack">
    <PinField
      :label="first ? t('secrets.repeat') : t('secrets.choose', { count: PIN_LENGTH })"
      :fault="differed ? t('secrets.differed') : undefined"
      @typed="take"
    />
    <p class="small">{{ t('secrets.about') }}</p>
    <button v-if="secrets.hasPin(player.id)" type="button" class="button" @click="save()">
      {{ t('secrets.remove') }}
    </button>
  </section>
</template>
