<script setup lang="ts">
import { t } from '@/app/i18n'
import MessageScreen from '@/ui/MessageScreen.vue'
</script>

<template>
  <MessageScreen :title="t('trouble.unknown.title')" :text="t('trouble.unknown.text')" />
</template>
