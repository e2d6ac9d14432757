<script setup lang="ts">
import { t } from '@/app/i18n'
import { useInstallation } from '@/app/installation'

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
