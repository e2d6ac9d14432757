<script setup lang="ts">
import { computed } from 'vue'
import { numberText } from '@/text/i18n'
import { titleIn, type RuleTable } from './card-tables'
import { markedIn } from './find-cards'
import MarkedText from './MarkedText.vue'

const props = defineProps<{ table: RuleTable; terms?: readonly string[] }>()

/** In a list of titled entries, those whose title a search has matched come first. */
const rows = computed(() => {
  const { rows, isTitled } = props.table
  const marks = ([entry]: (typeof rows)[number]): number =>
    markedIn(titleIn(entry), props.terms).filter(({ isMarked }) => isMarked).length
  return isTitled ? [...rows].sort((a, b) => marks(b) - marks(a)) : rows
})
</script>

<template>
  <table :class="{ titled: table.isTitled }">
    <thead>
      <tr>
        <th v-for="head in table.head" :key="head" scope="col">{{ head }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in rows" :key="index">
        <td v-for="(cell, column) in row" :key="column">
          <MarkedText :text="typeof cell === 'number' ? numberText(cell) : cell" :terms="terms" />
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
  white-space: pre-line;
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

.titled td:first-child::first-line {
  font-weight: 600;
}

td:nth-child(2) {
  font-weight: 600;
  white-space: nowrap;
}
</style>
