<script setup lang="ts">
import { computed } from 'vue'
import { numberText, t } from '@/text/i18n'

export interface Series {
  name: string
  /** The name of a colour among the tokens. */
  colour?: string
  values: number[]
}

const PLOT = { left: 30, right: 290, top: 8, bottom: 128 }
const GRID_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 5000]
const MAX_GRID_LINES = 5
const MAX_LABELS = 8
/** Lines differ by more than their colour. */
const DASHES = ['none', '7 4', '2 4', '12 3', '9 3 2 3', '4 2', '1 6', '7 2 2 2 2 2']

const props = defineProps<{ title: string; labels: string[]; series: Series[] }>()

const grid = computed(() => {
  const all = props.series.flatMap(({ values }) => values)
  const [lowest, highest] = [Math.min(0, ...all), Math.max(1, ...all)]
  const step =
    GRID_STEPS.find((each) => highest - lowest <= each * MAX_GRID_LINES) ?? highest - lowest
  const first = Math.floor(lowest / step)
  return Array.from(
    { length: Math.ceil(highest / step) - first + 1 },
    (_, line) => (first + line) * step,
  )
})
const labelEvery = computed(() => Math.ceil(props.labels.length / MAX_LABELS))

function x(index: number): number {
  return (
    PLOT.left + 8 + ((PLOT.right - PLOT.left - 8) * index) / Math.max(1, props.labels.length - 1)
  )
}

function y(value: number): number {
  const [low = 0, high = 1] = [grid.value[0], grid.value.at(-1)]
  return PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low)
}
</script>

<template>
  <figure class="chart">
    <svg viewBox="0 0 300 148" role="img" :aria-label="title">
      <g v-for="value in grid" :key="value">
        <line :x1="PLOT.left" :x2="PLOT.right + 6" :y1="y(value)" :y2="y(value)" />
        <text :x="PLOT.left - 5" :y="y(value) + 4" text-anchor="end">{{ numberText(value) }}</text>
      </g>
      <template v-for="(label, index) in labels" :key="label">
        <text v-if="index % labelEvery === 0" :x="x(index)" y="145" text-anchor="middle">
          {{ label }}
        </text>
      </template>
      <g v-for="({ name, colour, values }, line) in series" :key="name" :data-colour="colour">
        <polyline
          :points="values.map((value, index) => `${x(index)},${y(value)}`).join(' ')"
          :stroke-dasharray="DASHES[line % DASHES.length]"
        />
        <circle v-for="(value, index) in values" :key="index" :cx="x(index)" :cy="y(value)" r="3" />
      </g>
    </svg>
    <ul class="legend">
      <li v-for="({ name, colour, values }, line) in series" :key="name" :data-colour="colour">
        <svg width="30" height="4" aria-hidden="true">
          <polyline points="0,2 30,2" :stroke-dasharray="DASHES[line % DASHES.length]" />
        </svg>
        {{ name }} <b>{{ numberText(values.at(-1) ?? 0) }}</b>
      </li>
    </ul>
    <details>
      <summary class="link">{{ t('common.asTable') }}</summary>
      <div class="figures" tabindex="0" role="group" :aria-label="title">
        <table>
          <thead>
            <tr>
              <td />
              <th v-for="label in labels" :key="label" scope="col">{{ label }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ name, values } in series" :key="name">
              <th scope="row">{{ name }}</th>
              <td v-for="(value, index) in values" :key="index">{{ numberText(value) }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </details>
  </figure>
</template>

<style scoped>
.chart {
  padding-bottom: 0;
}

@media print {
  .legend {
    padding-bottom: 8px;
  }
}

line {
  stroke: var(--line);
}

text {
  fill: var(--muted);
  font-size: 11px;
}

polyline {
  fill: none;
  stroke: var(--tint);
  stroke-width: 2.5;
}

circle {
  fill: var(--tint);
}

.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 14px;
  margin-top: 4px;
  font-size: 0.8125rem;
}

.legend li {
  display: flex;
  align-items: center;
  gap: 5px;
}

summary {
  align-content: center;
  cursor: pointer;
}

.figures {
  padding-bottom: 10px;
  overflow-x: auto;
  font-size: 0.8125rem;
  white-space: nowrap;
}

th,
td {
  padding: 2px 10px 2px 0;
  text-align: end;
}

[scope='row'] {
  text-align: start;
}
</style>
