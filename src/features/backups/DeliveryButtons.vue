<script setup lang="ts">
import { Download, Share2 } from '@lucide/vue'
import type { Delivery } from '@/app/backups'
import { t } from '@/app/i18n'

const emit = defineEmits<{ send: [delivery: Delivery] }>()
const canShare = 'share' in navigator
</script>

<template>
  <div class="pair">
    <button v-if="canShare" type="button" class="button" @click="emit('send', 'share')">
      <Share2 :size="18" />{{ t('backup.share') }}
    </button>
    <button type="button" class="button" @click="emit('send', 'download')">
      <Download :size="18" />{{ t('backup.download') }}
    </button>
  </div>
</template>
