<script setup lang="ts">
import { computed } from 'vue'
import { prospectsIn } from '@/core/queries/prospects'
import { resultOf } from '@/core/queries/score-sheet'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { prospectWords } from '@/text/sentences/prospects'
import PagedRows from '@/ui/layout/PagedRows.vue'
import LossIcon from '@/widgets/score/LossIcon.vue'
import SideScores from '@/widgets/score/SideScores.vue'
import TeamBadges from '@/widgets/score/TeamBadges.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const { state } = useGame()
const verdict = computed(() => resultOf(state.value).sheet?.verdict)
const prospects = computed(() =>
  prospectsIn(state.value).map((each) => ({
    side: each.side,
    ...prospectWords(state.value, each),
  })),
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
    <VerdictCard compact>
      <p v-if="verdict" class="small margin">{{ t('verdict.margin', verdict) }}</p>
    </VerdictCard>
    <ul v-for="{ side, need, steps } in prospects" :key="side" class="card rows">
      <li class="row">
        <TeamBadges class="team" :side="side" />
        <span class="grow">
          <span class="row-title">{{ need }}</span>
          <span class="small">{{
            steps.length > 0
              ? t('prospects.fewest', { count: steps.length })
              : t('prospects.beyond')
          }}</span>
        </span>
      </li>
      <PagedRows v-slot="{ item }" :items="steps">
        <li class="row step">
          <LossIcon :loss="item.to" :size="20" />
          <p class="row-title">{{ item.text }}</p>
          <span class="figure">{{ item.figure }}</span>
        </li>
      </PagedRows>
    </ul>
    <h3 class="heading">{{ t('prospects.soFar') }}</h3>
    <SideScores scored-only />
  </AppSheet>
</template>

<style scoped>
.margin {
  text-align: center;
}

.team {
  flex: none;
  max-width: 32px;
}

.step {
  min-height: var(--target);
  padding-left: 6px;
}

.step .row-title {
  flex: 1;
}

.step .figure {
  font-size: 1.375rem;
}

.step .row-title::first-letter {
  text-transform: uppercase;
}
</style>
