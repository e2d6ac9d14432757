<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { t } from '@/text/i18n'

// It uses nothing that could itself be what went wrong: no router, no store and no lazy part.

defineProps<{ message: string }>()
const emit = defineEmits<{ leave: [path: string] }>()

function restart(): void {
  history.replaceState(null, '', location.hash.replace(/\?.*/, '') || '#/')
  location.reload()
}
</script>

<template>
  <div class="screen" role="alert">
    <header class="lid">
      <TriangleAlert :size="26" />
      <h1 class="display">{{ t('home.error.title') }}</h1>
    </header>
    <main class="body">
      <p>{{ t('home.error.text') }}</p>
      <p class="card small">{{ message }}</p>
    </main>
    <div class="dock">
      <div class="pair">
        <button type="button" class="button" @click="emit('leave', '/')">
          {{ t('home.error.home') }}
        </button>
        <button type="button" class="button" @click="emit('leave', '/settings')">
          {{ t('home.error.backUp') }}
        </button>
      </div>
      <button type="button" class="button primary" @click="restart">
        {{ t('app.tryAgain') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: var(--header-height);
  padding: 4px 14px;
}

.body {
  gap: 12px;
  padding-top: 16px;
}
</style>
