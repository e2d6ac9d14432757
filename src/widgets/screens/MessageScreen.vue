<script setup lang="ts">
import { MapPinOff } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { t } from '@/text/i18n'
import ScreenHeader from './ScreenHeader.vue'

defineProps<{ title: string; text: string }>()
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.name')" />
    <main class="body message">
      <MapPinOff :size="44" class="accent" />
      <h2 class="display">{{ title }}</h2>
      <p>{{ text }}</p>
    </main>
    <div class="dock">
      <slot />
      <RouterLink to="/" replace class="button primary">{{ t('common.toHome') }}</RouterLink>
    </div>
  </div>
</template>

<style scoped>
.message {
  align-items: center;
  justify-content: safe center;
  padding-inline: 28px;
  text-align: center;
}

p {
  color: var(--muted);
}
</style>
