<script setup lang="ts">
import { computed } from 'vue'
import type { Verdict } from '@/core/model/result'
import type { UnitPointRules } from '@/core/model/ruleset'
import { pointsShortOfWin } from '@/core/unit-points/verdict'
import { t } from '@/text/i18n'
import type { Contender } from './contenders'

/** Where a draw ends and, while the game goes on, how far the leader is from there. */
const props = defineProps<{
  left: Contender
  right: Contender
  verdict: Verdict
  rules: UnitPointRules
  final?: boolean
}>()
const leader = computed(() =>
  [props.left, props.right].find(({ side }) => side === props.verdict.leader),
)
</script>

<template>
  <p class="margin">
    <span v-if="leader && !verdict.winner && !final" class="row-title">{{
      t('prospects.win', {
        ...leader.words,
        points: pointsShortOfWin(rules, verdict),
      })
    }}</span>
    <span class="small" :class="{ line: verdict.onTheLine }">{{
      t(verdict.onTheLine ? 'verdict.onTheLine' : 'verdict.margin', verdict)
    }}</span>
  </p>
</template>

<style scoped>
.margin {
  display: grid;
  gap: 2px;
  text-align: center;
}

.line {
  color: var(--warning);
  font-weight: 600;
}
</style>
