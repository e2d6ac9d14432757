<script setup lang="ts">
import { computed } from 'vue'
import { atLeast, hitSpread, meanOf, type Volley } from '@/core/odds/dice'
import { t } from '@/text/i18n'
import { chanceText, meanText } from '@/text/sentences/amounts'
import ChanceFigures from './ChanceFigures.vue'
import SpreadChart from './SpreadChart.vue'

const props = defineProps<{ volleys: Volley[]; brief?: boolean }>()
const spread = computed(() => hitSpread(props.volleys))
const figures = computed(() => [
  { figure: chanceText(atLeast(spread.value, 1)), meaning: t('odds.anyHit') },
  { figure: meanText(meanOf(spread.value)), meaning: t('odds.meanHits') },
])
</script>

<template>
  <div class="stack">
    <ChanceFigures :figures="figures" :brief="brief" />
    <SpreadChart :spread="spread" :label="t('odds.hits')" :brief="brief" />
  </div>
</template>
