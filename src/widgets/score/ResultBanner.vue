<script setup lang="ts">
import { Scale, Trophy } from '@lucide/vue'
import { computed } from 'vue'
import type { Result } from '@/core/model/result'
import { colourOfSide } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { resultWords } from '@/text/sentences/outcome'

/** Who won, in the winner's colour. */
const props = defineProps<{ result: Result }>()
const { state } = useGame()
const words = computed(() => resultWords(state.value, props.result))
const longestWord = computed(() =>
  Math.max(...words.value.title.split(' ').map(({ length }) => length)),
)
</script>

<template>
  <div
    class="banner in-colour"
    :data-colour="result.winner ? colourOfSide(state, result.winner) : undefined"
  >
    <div class="lid" :style="{ '--word': longestWord }">
      <span class="medal"><component :is="result.winner ? Trophy : Scale" :size="30" /></span>
      <div class="grow">
        <h2 class="display">{{ words.title }}</h2>
        <p v-if="words.detail" class="row-title">{{ words.detail }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.banner {
  container-type: inline-size;
}

/* A draw is in nobody's colour. */
.banner:not([data-colour]) {
  --lid: var(--box);
}

.lid {
  display: flex;
  align-items: center;
  gap: 14px;
  padding: 18px var(--gutter);
  border-bottom: 4px solid var(--brass);
  border-radius: var(--radius) var(--radius) 0 0;
}

.medal {
  display: grid;
  flex: none;
  place-items: center;
  width: 56px;
  height: 56px;
  border-radius: 50%;
  background: var(--brass);
  box-shadow: inset 0 -3px var(--brass-edge);
  color: var(--on-brass);
}

h2 {
  font-size: min(2.5rem, 12cqi, (100cqi - 94px) * 2 / var(--word));
  line-height: 1;
}

p {
  margin-top: 3px;
  font-size: min(1.1875rem, 8cqi);
}
</style>
