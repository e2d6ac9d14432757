<script setup lang="ts">
/** A die that missed is `hollow`. */
defineProps<{ die: number; hollow?: boolean }>()

/** The pips of each face, as cells of a three-by-three grid. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]
</script>

<template>
  <svg
    viewBox="0 0 34 34"
    width="34"
    height="34"
    role="img"
    :class="{ hollow }"
    :aria-label="String(die)"
  >
    <rect x="1" y="1" width="32" height="32" rx="7" />
    <circle
      v-for="cell in FACES[die - 1]"
      :key="cell"
      :cx="9 + 8 * (cell % 3)"
      :cy="9 + 8 * Math.floor(cell / 3)"
      r="3"
    />
  </svg>
</template>

<style scoped>
rect {
  fill: currentcolor;
  stroke: currentcolor;
  stroke-width: 1.5;
}

circle {
  fill: var(--pip, var(--card));
}

.hollow {
  --pip: currentcolor;

  color: var(--muted);
}

.hollow rect {
  fill: none;
}
</style>
