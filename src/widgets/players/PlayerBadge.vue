<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@/core/model/standing'
import { optionalTextIn } from '@/text/i18n'

/** Without a player it stands for nobody. */
const props = defineProps<{ player?: Seat }>()

const initials = computed(() => {
  if (!props.player) return '–'
  const { name } = props.player
  if (typeof name !== 'string') return optionalTextIn('initials.*', name.code) ?? '?'
  const [first = [], second] = name.split(/\s+/).map((word) => [...word])
  return [first[0], second ? second[0] : first[1]].join('').toUpperCase()
})
</script>

<template>
  <span class="badge block-face" :data-colour="player?.colour ?? 'none'" aria-hidden="true">
    {{ initials }}
  </span>
</template>

<style scoped>
.badge {
  flex: none;
  width: 2em;
  height: 2em;
  overflow: hidden;
  font: 600 1rem/1 var(--display);
  white-space: nowrap;
}

[data-colour='none'] {
  color: var(--muted);
}
</style>
