<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { writeDataCode, type CodeContents } from '@/formats/files/data-code'
import { t } from '@/text/i18n'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import CodeCard from './CodeCard.vue'

const props = defineProps<{ contents: CodeContents; title: string }>()
const code = computedAsync(async () => (await writeDataCode(props.contents)) ?? null)
</script>

<template>
  <CodeCard v-if="code" :code="code" :title="title"
    ><slot>{{ t('codes.scanThere') }}</slot></CodeCard
  >
  <AlertCard v-else-if="code === null" tone="bad">{{ t('codes.tooLong') }}</AlertCard>
</template>
