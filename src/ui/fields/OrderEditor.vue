<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { t } from '@/text/i18n'
import IconButton from '../buttons/IconButton.vue'

defineProps<{ text: (item: string) => string }>()
const order = defineModel<string[]>({ required: true })

function move(item: string, to: number): void {
  order.value = order.value.filter((each) => each !== item).toSpliced(to, 0, item)
}
</script>

<template>
  <ol class="rows">
    <li v-for="(item, index) in order" :key="item" class="row">
      <span class="row-title accent place">{{ index + 1 }}</span>
      <span class="grow row-title">{{ text(item) }}</span>
      <IconButton
        :icon="ArrowUp"
        :label="t('house.earlier', { name: text(item) })"
        :disabled="index === 0"
        @click="move(item, index - 1)"
      />
      <IconButton
        :icon="ArrowDown"
        :label="t('house.later', { name: text(item) })"
        :disabled="index === order.length - 1"
        @click="move(item, index + 1)"
      />
    </li>
  </ol>
</template>

<style scoped>
.row {
  gap: 0;
  min-height: 0;
  padding-block: 0;
}

.place {
  width: 2em;
}
</style>
