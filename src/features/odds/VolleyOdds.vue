<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { chanceText, meanText } from '@/app/words/amounts'
import { atLeast, hitSpread, meanOf, type Volley } from '@/core/odds/dice'
import SpreadChart from '@/ui/SpreadChart.vue'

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
