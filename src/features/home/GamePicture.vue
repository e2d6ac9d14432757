<script setup lang="ts">
import type { RulesetId } from '@/core/model/vocabulary'
import blockCampaign from './pictures/block-campaign.svg?url'
import global1940 from './pictures/global-1940.svg?url'
import unitPoints from './pictures/unit-points.svg?url'
import victory from './pictures/victory.svg?url'

const PICTURES: Record<RulesetId, string> = {
  'block-campaign': blockCampaign,
  victory,
  'global-1940': global1940,
  'unit-points': unitPoints,
}

/** A thumbnail, unless it is given another size. */
defineProps<{ ruleset: RulesetId }>()
</script>

<template>
  <img :src="PICTURES[ruleset]" alt="" width="48" height="36" />
</template>

<style scoped>
img {
  flex: none;
  border-radius: 5px;
  object-fit: cover;
}
</style>
