<script setup lang="ts">
import { SquarePlus } from '@lucide/vue'
import { useInstallation } from '@/stores/installation'
import { t } from '@/text/i18n'

const installation = useInstallation()
</script>

<template>
  <section v-if="installation.needsHomeScreen" class="card row install">
    <SquarePlus :size="28" class="accent" />
    <p class="grow">
      <span class="row-title">{{ t('home.iosTitle') }}</span>
      <span class="small">{{ t('home.iosText') }}</span>
    </p>
  </section>
  <section v-else-if="installation.install" class="card row">
    <p class="grow small">{{ t('home.installText') }}</p>
    <button type="button" class="button" @click="installation.install">
      {{ t('home.install') }}
    </button>
  </section>
</template>

<style scoped>
.install {
  align-items: start;
  padding-block: 12px;
  background: var(--warning-wash);
}

.button {
  flex: none;
}
</style>
