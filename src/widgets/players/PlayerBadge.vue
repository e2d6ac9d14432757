<script setup lang="ts">
import { computed } from 'vue'
import { POWERS } from '@/core/model/default-names'
import type { Seat } from '@/core/model/standing'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'

/** A power's roundel or a player's block, 2em wide. Without a player it stands for nobody. */
const props = defineProps<{ player?: Pick<Seat, 'id' | 'colour'> }>()

const symbol = computed(() => {
  if (!props.player) return 'block-hidden'
  return POWERS.includes(props.player.id) ? `roundel-${props.player.id}` : 'block-infantry'
})
</script>

<template>
  <ArtSymbol class="badge" :name="symbol" :data-colour="player?.colour ?? 'none'" />
</template>

<style scoped>
.badge {
  width: 2em;
  height: 2em;
  color: var(--block, var(--fill));
}

[data-colour='none'] {
  color: var(--line);
}
</style>
