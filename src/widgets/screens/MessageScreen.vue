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
    <main class="pane">
      <div class="body message">
        <span class="sign"><MapPinOff :size="40" /></span>
        <h2 class="display">{{ title }}</h2>
        <p>{{ text }}</p>
      </div>
      <div class="dock">
        <slot />
        <RouterLink to="/" replace class="button primary">{{ t('common.toHome') }}</RouterLink>
      </div>
    </main>
  </div>
</template>

<style scoped>
.message {
  align-items: center;
  justify-content: safe center;
  padding-inline: 28px;
  text-align: center;
}

.sign {
  display: grid;
  place-items: center;
  width: 83px;
  height: 96px;
  background: var(--box);
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  color: var(--brass);
}

p {
  color: var(--muted);
}
</style>
