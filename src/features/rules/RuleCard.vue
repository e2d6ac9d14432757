<script setup lang="ts">
import { t } from '@/app/i18n'
import type { RuleCardText } from './reference'

defineProps<{ card: RuleCardText; current: boolean }>()
</script>

<template>
  <article class="card stack rule-card" :aria-current="current || undefined">
    <h4 class="display">{{ card.title }}</h4>
    <div v-if="card.table" class="scroller" tabindex="0">
      <table>
        <thead>
          <tr>
            <th v-for="head in card.table.head" :key="head" class="small" scope="col">
              {{ head }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, index) in card.table.rows" :key="index">
            <td v-for="(cell, column) in row" :key="column">{{ cell }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-for="{ origin, text } in card.paragraphs" :key="origin">
      <span class="origin" :class="origin">{{ t(`reference.origins.${origin}`) }}</span> {{ text }}
    </p>
  </article>
</template>

<style scoped>
.rule-card {
  gap: 8px;
  scroll-margin-top: 4px;
  font-size: 0.9375rem;
  line-height: 1.4;
}

[aria-current] {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}

.origin {
  margin-right: 2px;
  padding: 1px 6px;
  border-radius: 5px;
  background: var(--wash);
  color: var(--good);
  font: 600 0.8125rem var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  white-space: nowrap;
}

.printed {
  color: var(--muted);
}

.ruling {
  color: var(--warning);
}

.scroller {
  overflow-x: auto;
}

table {
  width: 100%;
  white-space: pre-line;
  border-collapse: collapse;
  font-size: 0.875rem;
  overflow-wrap: normal;
}

th,
td {
  padding: 4px 0;
  border-bottom: 1px solid var(--line);
  font-weight: 400;
  text-align: start;
}

:is(th, td):not(:first-child) {
  padding-left: 7px;
  text-align: end;
}

td:nth-child(2) {
  font-weight: 600;
  white-space: nowrap;
}
</style>
