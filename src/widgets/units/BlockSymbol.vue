<script setup lang="ts">
import type { Id } from '@/core/model/values'
import type { Colour } from '@/core/model/vocabulary'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'

/** A wooden block with its label showing, or face down if it has no `unit`. */
withDefaults(defineProps<{ unit?: Id; colour?: Colour; size?: number }>(), { size: 36 })
</script>

<template>
  <ArtSymbol
    class="block"
    :name="`block-${unit ?? 'hidden'}`"
    :size="size"
    :data-colour="colour ?? 'none'"
  />
</template>

<style scoped>
.block {
  color: var(--block, var(--fill));
}
</style>
