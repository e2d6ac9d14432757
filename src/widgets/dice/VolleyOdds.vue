<script setup lang="ts">
import { computed } from 'vue'
import { atLeast, hitSpread, meanOf, type Volley } from '@/core/odds/dice'
import { t } from '@/text/i18n'
import { chanceText, meanText } from '@/text/sentences/amounts'
import SpreadChart from './SpreadChart.vue'

const props = defineProps<{ volleys: Volley[]; brief?: boolean }>()
const spread = computed(() => hitSpread(props.volleys))
</script>

<template>
  <div>
    <p class="small">
      {{
        t('odds.volley', { chance: chanceText(atLeast(spread, 1)), mean: meanText(meanOf(spread)) })
      }}
    </p>
    <SpreadChart :spread="spread" :label="t('odds.hits')" :brief="brief" />
  </div>
</template>
