<script setup lang="ts">
import { t } from '@/app/i18n'
import { useLibrary } from '@/app/library'
import ReloadButton from '@/ui/ReloadButton.vue'

const library = useLibrary()
</script>

<template>
  <div v-if="library.status === 'failed'" class="card stack">
    <p class="bad" role="alert">{{ t('home.noStorage') }}</p>
    <div class="pair">
      <button type="button" class="button" @click="library.refresh">{{ t('app.tryAgain') }}</button>
      <ReloadButton />
    </div>
  </div>
</template>
