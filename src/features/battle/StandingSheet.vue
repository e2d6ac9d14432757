<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { prospectWords } from '@/app/words/prospects'
import { prospectsIn } from '@/core/readings/prospects'
import PagedRows from '@/ui/PagedRows.vue'
import RouteSheet from '@/ui/RouteSheet.vue'
import SumLine from '@/ui/SumLine.vue'
import SideScores from '../score/SideScores.vue'

const { state } = useGame()
const prospects = computed(() =>
  prospectsIn(state.value).map((each) => prospectWords(state.value, each)),
)
</script>

<template>
  <RouteSheet
    :title="t('prospects.title')"
    :subtitle="t('prospects.subtitle')"
    rule="verdict"
    tall
    scrolls-alone
  >
    <ul v-for="{ goal, steps, short } in prospects" :key="goal" class="card rows">
      <SumLine
        :title="goal"
        :detail="
          steps.length > 0 ? t('armies.units', { count: steps.length }) : t('prospects.beyond')
        "
        :figure="short"
        total
      />
      <PagedRows v-slot="{ item }" :items="steps">
        <SumLine :title="item.text" :figure="item.figure" />
      </PagedRows>
    </ul>
    <h3 class="heading">{{ t('prospects.soFar') }}</h3>
    <SideScores scored-only />
  </RouteSheet>
</template>
