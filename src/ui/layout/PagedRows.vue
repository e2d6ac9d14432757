<script setup lang="ts" generic="Item">
import { computed, ref } from 'vue'
import { t } from '@/text/i18n'

/** No real army fills a page. One of thousands of units must still not freeze the screen. */
const props = withDefaults(
  defineProps<{ items: readonly Item[]; keyOf?: (item: Item) => string; page?: number }>(),
  { page: 100 },
)
const limit = ref(props.page)
const shown = computed(() => props.items.slice(0, limit.value))
</script>

<template>
  <template v-for="(item, index) in shown" :key="keyOf?.(item) ?? index">
    <slot :item="item" :index="index" />
  </template>
  <li v-if="items.length > limit" class="row">
    <button type="button" class="button grow" @click="limit += page">
      {{ t('app.showMore', { count: items.length - limit }) }}
    </button>
  </li>
</template>
