<script setup lang="ts">
import { watchDebounced } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import { t } from '@/text/i18n'
import InputField from '@/ui/fields/InputField.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import { useCodeCamera } from './use-code-camera'

/** Takes a code from the camera, or pasted as text. */
defineProps<{ title: string }>()
const emit = defineEmits<{ code: [text: string] }>()

const { isRefused, progress } = useCodeCamera(useTemplateRef('video'), (text) => emit('code', text))
const pasted = ref('')
watchDebounced(pasted, (text) => text.trim() && emit('code', text), { debounce: 200 })
</script>

<template>
  <section class="stack">
    <h3 class="display">{{ title }}</h3>
    <AlertCard v-if="isRefused" tone="plain">{{ t('codes.noCamera') }}</AlertCard>
    <video v-else ref="video" autoplay muted playsinline aria-hidden="true" />
    <p v-if="progress" class="card" role="status">{{ t('codes.progress', progress) }}</p>
    <slot />
    <InputField
      v-model="pasted"
      :label="t('codes.paste')"
      autocapitalize="off"
      spellcheck="false"
    />
  </section>
</template>

<style scoped>
h3 {
  margin-top: 4px;
  text-align: center;
}

video {
  width: 100%;
  max-height: 42dvh;
  border-radius: var(--radius);
  aspect-ratio: 1;
  background: var(--box);
  object-fit: cover;
}
</style>
