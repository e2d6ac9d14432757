<script setup lang="ts">
import { computed } from 'vue'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { turningPointWords } from '@/text/sentences/report'

const { ledger } = useGame()
const points = computed(() => turningPointWords(ledger.value))
</script>

<template>
  <section v-if="points.length > 0" class="stack">
    <h2 class="heading">{{ t('report.turningPoints') }}</h2>
    <ol class="card rows">
      <li v-for="{ id, when, title, detail } in points" :key="id" class="row">
        <span v-if="when" class="when">{{ when }}</span>
        <span class="grow">
          <span class="row-title">{{ title }}</span>
          <span class="small">{{ detail }}</span>
        </span>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
  row-gap: 0;
}

.when {
  min-width: 3.4rem;
  color: var(--accent);
  font: 600 0.875rem var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

.grow {
  flex-basis: 9rem;
}

.row-title {
  font-size: 1.125rem;
}
</style>
