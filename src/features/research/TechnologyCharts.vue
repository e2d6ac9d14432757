<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { groupBy } from '@/core/model/lists'
import type { Technology } from '@/core/model/research'
import type { Id } from '@/core/model/values'
import { rollDice } from '@/platform/random'
import { t } from '@/text/i18n'
import { technologyEffectText, technologyText } from '@/text/sentences/technologies'
import DieFace from '@/widgets/dice/DieFace.vue'

/** With `rolls`, the app offers to roll on a chart. Otherwise the players tap what they rolled. */
const props = defineProps<{
  technologies: readonly Technology[]
  owned: readonly Id[]
  rolls: boolean
}>()
const won = defineModel<Id>()

function openIn(chart: readonly Technology[]): Technology[] {
  return chart.filter(({ id }) => !props.owned.includes(id))
}

/** A technology that is already owned is rolled again. */
function rollOn(chart: readonly Technology[]): void {
  const [die] = rollDice(1)
  const found = openIn(chart).find(({ roll }) => roll === die)
  if (found) won.value = found.id
  else rollOn(chart)
}
</script>

<template>
  <div v-if="rolls && !won" class="pair">
    <button
      v-for="chart in groupBy(technologies, (each) => each.chart)"
      :key="chart[0].chart"
      type="button"
      class="button"
      :disabled="openIn(chart).length === 0"
      @click="rollOn(chart)"
    >
      <Dices :size="20" />{{ t('research.chart', chart[0]) }}
    </button>
  </div>
  <p v-else-if="!rolls" class="small">{{ t('research.hint') }}</p>
  <template v-for="chart in groupBy(technologies, (each) => each.chart)" :key="chart[0].chart">
    <h3 class="heading">{{ t('research.chart', chart[0]) }}</h3>
    <div class="charts">
      <button
        v-for="{ id, roll } in chart"
        :key="id"
        type="button"
        class="tile"
        :disabled="owned.includes(id)"
        :aria-pressed="id === won"
        @click="won = id === won ? undefined : id"
      >
        <DieFace :die="roll" />
        <span class="grow">
          {{ technologyText(id) }}
          <span class="effect">{{
            owned.includes(id) ? t('research.has') : technologyEffectText(id)
          }}</span>
        </span>
      </button>
    </div>
  </template>
</template>

<style scoped>
.charts {
  display: grid;
  gap: 4px;
}

.tile {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: var(--target);
  padding: 6px 10px;
  font-size: 1.0625rem;
  text-align: start;
}

.effect {
  display: block;
  font:
    0.8125rem/1.25 system-ui,
    sans-serif;
}

[aria-pressed='true'] {
  --pip: var(--chosen);
}
</style>
