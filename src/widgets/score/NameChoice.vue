<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@/core/model/values'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'

/** A choice of players or sides, set smaller where that keeps their names whole and in one row. */
const props = defineProps<{
  label: string
  options: readonly Id[]
  text: (option: Id) => string
  /** The label stands before the names. */
  showLabel?: boolean
}>()
const chosen = defineModel<Id>({ required: true })

/** The letters of each name's longest word, and two for the room around it. */
const letters = computed(() =>
  props.options
    .map((option) =>
      Math.max(
        ...props
          .text(option)
          .split(' ')
          .map(({ length }) => length),
      ),
    )
    .reduce((total, length) => total + length + 2, 0),
)
</script>

<template>
  <div class="name-choice" :style="{ '--letters': letters }">
    <span v-if="showLabel" class="caption" aria-hidden="true">{{ label }}</span>
    <SegmentedChoice v-model="chosen" :label="label" :options="options" :text="text" />
  </div>
</template>

<style scoped>
.name-choice {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
}

.caption {
  max-width: 4.5rem;
  margin-left: 2px;
}

.choice {
  flex: 1 1 12rem;
  container-type: inline-size;
}

.choice :deep(button) {
  flex: 1 1 min-content;
  padding-inline: 4px;
  font-size: clamp(0.8125rem, 230cqi / var(--letters), 1.0625rem);
  overflow-wrap: break-word;
}
</style>
