<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { PersonRow } from '@/core/queries/people'
import type { Playthrough } from '@/storage/playthrough'
import { t } from '@/text/i18n'
import FoldedCard from '@/ui/layout/FoldedCard.vue'
import { recordsOf, resultsThatCount } from './player-records'

const OUTCOMES = ['won', 'drawn', 'lost'] as const

const props = defineProps<{ games: readonly Playthrough[] }>()
const people = shallowRef<PersonRow[]>([])
const records = computed(() => recordsOf(resultsThatCount(props.games), people.value))

/** Home has no Dexie until it needs it. */
async function readPeople(): Promise<void> {
  const { readSavedItems } = await import('@/storage/saved-items')
  people.value = (await readSavedItems('people')).rows
}
</script>

<template>
  <FoldedCard
    v-if="records.length > 0"
    :title="t('home.records')"
    :detail="t('home.recordsDetail')"
    @toggle.once="readPeople"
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
    <RouterLink to="/people" class="row link">{{ t('home.mergePeople') }}</RouterLink>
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
