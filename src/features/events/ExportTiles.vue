<script setup lang="ts">
import { Printer, Share2, Sheet } from '@lucide/vue'
import type { Cell } from '@/formats/files/csv'
import { shareText } from '@/stores/share-text'
import { t } from '@/text/i18n'
import { sendCsv } from '@/widgets/report/export-csv'

defineProps<{ title: string; text: () => string; rows: () => Cell[][] }>()
const print = (): void => window.print()
</script>

<template>
  <div class="tiles screen-only">
    <button type="button" class="tile" @click="print"><Printer />{{ t('score.print') }}</button>
    <button type="button" class="tile" @click="shareText(title, text())">
      <Share2 />{{ t('score.share') }}
    </button>
    <button type="button" class="tile" @click="sendCsv(title, rows())">
      <Sheet />{{ t('event.csv') }}
    </button>
  </div>
</template>
