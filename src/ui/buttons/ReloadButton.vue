<script setup lang="ts">
import { t } from '@/text/i18n'

// An app on the home screen has no reload button of the browser's.

function reload(): void {
  location.reload()
}
</script>

<template>
  <button type="button" class="button" @click="reload">{{ t('app.reload') }}</button>
</template>
