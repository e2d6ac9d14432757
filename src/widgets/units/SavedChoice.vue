<script setup lang="ts" generic="Item">
import { computed } from 'vue'
import { sameData } from '@/core/model/plain-data'
import SelectField from '@/ui/fields/SelectField.vue'

/** One of the saved things, or none. With none saved and none chosen, it is nothing. */
const props = defineProps<{
  label: string
  none: string
  saved: readonly Item[]
  text: (item: Item) => string
}>()
const chosen = defineModel<Item | undefined>({ required: true })

/** The chosen one is a copy, which may have been changed or deleted since. */
const items = computed(() =>
  !chosen.value || props.saved.some((each) => sameData(each, chosen.value))
    ? props.saved
    : [chosen.value, ...props.saved],
)
</script>

<template>
  <SelectField
    v-if="items.length > 0"
    :model-value="String(items.findIndex((each) => sameData(each, chosen)))"
    :label="label"
    :options="[
      { id: '-1', text: none },
      ...items.map((item, at) => ({ id: String(at), text: text(item) })),
    ]"
    @update:model-value="chosen = items[Number($event)]"
  />
</template>
