<script setup lang="ts">
/** The few figures that sum up a roll, each with what it means. */
defineProps<{ figures: readonly { figure: string; meaning: string }[]; brief?: boolean }>()
</script>

<template>
  <div class="figures" :class="{ brief }" role="status">
    <p v-for="{ figure, meaning } in figures" :key="meaning">
      <span class="figure">{{ figure }}</span>
      <span class="small">{{ meaning }}</span>
    </p>
  </div>
</template>

<style scoped>
.figures {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  text-align: center;
}

p {
  display: grid;
  flex: 1 1 5rem;
  align-content: start;
}

.figure {
  font-size: 2.25rem;
}

.brief .figure {
  font-size: 1.5rem;
}

.small {
  line-height: 1.15;
}
</style>
