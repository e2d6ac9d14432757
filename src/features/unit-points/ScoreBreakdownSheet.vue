<script setup lang="ts">
import { computed } from 'vue'
import { prospectsIn } from '@/core/queries/prospects'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { prospectWords } from '@/text/sentences/prospects'
import PagedRows from '@/ui/layout/PagedRows.vue'
import SumLine from '@/ui/layout/SumLine.vue'
import SideScores from '@/widgets/score/SideScores.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const { state } = useGame()
const prospects = computed(() =>
  prospectsIn(state.value).map((each) => prospectWords(state.value, each)),
)
</script>

<template>
  <AppSheet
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
  </AppSheet>
</template>
