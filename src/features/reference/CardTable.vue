<script setup lang="ts">
import { numberText } from '@/text/i18n'
import type { RuleTable } from './cards/card-tables'

defineProps<{ table: RuleTable }>()
</script>

<template>
  <table>
    <thead>
      <tr>
        <th v-for="head in table.head" :key="head" scope="col">{{ head }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in table.rows" :key="index">
        <td v-for="(cell, column) in row" :key="column">
          {{ typeof cell === 'number' ? numberText(cell) : cell }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.93em;
  overflow-wrap: normal;
}

th,
td {
  padding: var(--cell-padding, 4px) 0;
  border-bottom: 1px solid var(--line);
  font-weight: 400;
  text-align: start;
}

tbody tr:last-child td {
  border-bottom: 0;
}

th {
  color: var(--muted);
  font: 600 1.05em/1.1 var(--display);
}

:is(th, td):not(:first-child) {
  padding-left: 0.5em;
  text-align: end;
}

td:nth-child(2) {
  font-weight: 600;
  white-space: nowrap;
}
</style>
