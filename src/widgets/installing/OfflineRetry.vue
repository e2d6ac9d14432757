<script setup lang="ts">
import { useInstallation } from '@/stores/installation'
import { t } from '@/text/i18n'

const installation = useInstallation()
</script>

<template>
  <button
    v-if="installation.offline === 'failed'"
    type="button"
    class="link"
    @click="installation.refreshCache"
  >
    {{ t('home.offlineRetry') }}
  </button>
</template>
