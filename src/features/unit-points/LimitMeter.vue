<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/text/i18n'

/** How much of the point limit is used. What goes beyond it is striped. */
const props = defineProps<{ total: number; limit: number }>()
const parts = computed(() => {
  const used = Math.max(0, Math.min(props.total, props.limit))
  return { used, free: props.limit - used, over: Math.max(0, props.total - props.limit) }
})
</script>

<template>
  <div class="meter">
    <div class="track" aria-hidden="true">
      <template v-for="(size, part) in parts" :key="part">
        <i v-if="size > 0" :class="part" :style="{ flexGrow: size }" />
      </template>
    </div>
    <span class="row-title" :class="{ bad: parts.over > 0 }">{{
      t('limit.used', { total, limit })
    }}</span>
  </div>
</template>

<style scoped>
.meter {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 2px 10px;
}

.track {
  display: flex;
  flex: 1 1 6rem;
  gap: 2px;
  height: 12px;
}

i {
  flex-basis: 3px;
  border-radius: 3px;
  background: var(--line);
}

.used {
  background: var(--tint, var(--accent));
}

.over {
  background: repeating-linear-gradient(120deg, var(--bad) 0 4px, var(--bad-wash) 4px 6px);
}
</style>
