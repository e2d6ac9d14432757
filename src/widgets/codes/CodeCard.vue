<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { t } from '@/text/i18n'
import QrCode from './QrCode.vue'

/** A code for another phone to scan, or to be sent as text. */
defineProps<{ code: string; title: string }>()
// Plain HTTP has no Clipboard API.
const { copy, copied } = useClipboard({ legacy: true })
</script>

<template>
  <section class="lid code-card">
    <h3 class="display">{{ title }}</h3>
    <QrCode :text="code" :label="title" />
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
