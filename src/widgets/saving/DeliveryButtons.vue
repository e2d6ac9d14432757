<script setup lang="ts">
import { Download, Share2 } from '@lucide/vue'
import { ref } from 'vue'
import { canDownload, type Delivery } from '@/stores/send-file'
import { t } from '@/text/i18n'

/** `@send` is taken as a prop, so that the button can show that a long backup is under way. */
const props = defineProps<{ onSend: (delivery: Delivery) => unknown }>()

const ICONS = { share: Share2, download: Download }
const canShare = 'share' in navigator
const deliveries: Delivery[] = canShare ? ['share', 'download'] : ['download']
const underWay = ref<Delivery>()

async function send(delivery: Delivery): Promise<void> {
  if (underWay.value) return
  underWay.value = delivery
  try {
    await props.onSend(delivery)
  } finally {
    underWay.value = undefined
  }
}
</script>

<template>
  <p v-if="canShare && !canDownload()" class="small">{{ t('backup.saveToFiles') }}</p>
  <div class="pair">
    <button
      v-for="delivery in deliveries"
      :key="delivery"
      type="button"
      class="button"
      @click="send(delivery)"
    >
      <component :is="ICONS[delivery]" :size="18" />
      {{ t(underWay === delivery ? 'backup.making' : `backup.${delivery}`) }}
    </button>
  </div>
</template>
