<script setup lang="ts">
import { computed } from 'vue'
import type { Playthrough } from '@/storage/playthrough'
import { t } from '@/text/i18n'
import FoldedCard from '@/ui/layout/FoldedCard.vue'
import { recordsOf, resultsThatCount } from './player-records'

const OUTCOMES = ['won', 'drawn', 'lost'] as const

const props = defineProps<{ games: readonly Playthrough[] }>()
const records = computed(() => recordsOf(resultsThatCount(props.games)))
</script>

<template>
  <FoldedCard
    v-if="records.length > 0"
    :title="t('home.records')"
    :detail="t('home.recordsDetail')"
  >
    <table>
      <thead>
        <tr class="small">
          <th scope="col">{{ t('home.player') }}</th>
          <th v-for="outcome in OUTCOMES" :key="outcome" scope="col">
            {{ t(`home.outcomes.${outcome}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="record in records" :key="record.name">
          <th scope="row">{{ record.name }}</th>
          <td v-for="outcome in OUTCOMES" :key="outcome" class="figure">{{ record[outcome] }}</td>
        </tr>
      </tbody>
    </table>
  </FoldedCard>
</template>

<style scoped>
table {
  width: 100%;
  margin-bottom: 8px;
  border-collapse: collapse;
}

th,
td {
  padding: 6px 0 2px 8px;
  font-weight: 400;
  text-align: end;
  vertical-align: middle;
}

td {
  font-size: 1.375rem;
  font-weight: 600;
}

th:first-child {
  padding-left: 0;
  text-align: start;
}
</style>
