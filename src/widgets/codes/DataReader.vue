<script setup lang="ts">
import { ref } from 'vue'
import { readDataCode, type CodeContents } from '@/formats/files/data-code'
import { t } from '@/text/i18n'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import CodeReader from './CodeReader.vue'

/** Reads one kind of code. `take` may turn it down, with the reason in words. */
const props = defineProps<{
  title: string
  kind: CodeContents['kind']
  take: (contents: CodeContents) => string | undefined
}>()
const fault = ref<string>()

async function read(text: string): Promise<void> {
  const contents = await readDataCode(text)
  if (typeof contents === 'string') fault.value = t(`link.faults.${contents}`)
  else if (contents.kind !== props.kind) fault.value = t(`codes.kinds.${contents.kind}`)
  else fault.value = props.take(contents) ?? undefined
}
</script>

<template>
  <CodeReader :title="title" @code="read">
    <AlertCard v-if="fault" tone="bad">{{ fault }}</AlertCard>
  </CodeReader>
</template>
