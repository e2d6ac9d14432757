<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { useClipboard, useInterval } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from '@/text/i18n'
import { framesOf } from './code-frames'
import QrCode from './QrCode.vue'

/** Long enough for a camera to look twice. */
const FRAME_MS = 450

/** A code for another phone to scan, or to be sent as text. */
const props = defineProps<{ code: string; title: string }>()
const frames = computed(() => framesOf(props.code))
const tick = useInterval(FRAME_MS)
const card = useTemplateRef('card')
onMounted(() => card.value?.scrollIntoView({ block: 'nearest' }))
// Plain HTTP has no Clipboard API.
const { copy, copied } = useClipboard({ legacy: true })
</script>

<template>
  <section ref="card" class="lid code-card">
    <h3 class="display">{{ title }}</h3>
    <QrCode :text="frames[tick % frames.length] ?? code" :label="title" />
    <p><slot /></p>
    <button type="button" class="link" @click="copy(code)">
      <component :is="copied ? Check : Copy" :size="18" />{{
        t(copied ? 'codes.copied' : 'codes.copy')
      }}
    </button>
  </section>
</template>

<style scoped>
.code-card {
  --lid: var(--box);

  display: grid;
  justify-items: center;
  gap: 8px;
  padding: 12px var(--gutter) 0;
  border-radius: var(--radius);
  font-size: 0.875rem;
  text-align: center;
}

.link {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-top: -8px;
}
</style>
