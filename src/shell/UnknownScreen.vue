<script setup lang="ts">
import { t } from '@/text/i18n'
import MessageScreen from '@/widgets/screens/MessageScreen.vue'
</script>

<template>
  <MessageScreen :title="t('trouble.unknown.title')" :text="t('trouble.unknown.text')" />
</template>
