<script setup lang="ts">
import { ArrowRightToLine } from '@lucide/vue'
import type { HexCheck } from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import BlockCountRow from './BlockCountRow.vue'
import { useHexForm } from './hex-form'
import { hasWater } from './stack-counts'

defineProps<{ rules: BlockRules; check: HexCheck }>()
const form = useHexForm()
</script>

<template>
  <BlockCountRow
    v-if="check.armyHexside !== null"
    v-model="form.crossing.army"
    :title="t('hex.hexside', { limit: check.armyHexside })"
    :detail="t('hex.hexsideDetail', { terrain: t(`terrain.within.${form.hex.terrain}`) })"
    :label="t('hex.counts.armyCrossing')"
    :excess="form.crossing.army - check.armyHexside"
  >
    <ArrowRightToLine class="accent" />
  </BlockCountRow>
  <BlockCountRow
    v-if="hasWater(rules, form.hex)"
    v-model="form.crossing.navy"
    :title="
      t(check.armyHexside === null ? 'hex.hexside' : 'hex.shipsHexside', {
        limit: check.navyHexside,
      })
    "
    :detail="t(check.armyHexside === null ? 'hex.seaHexsideDetail' : 'hex.coastHexsideDetail')"
    :label="t('hex.counts.navyCrossing')"
    :excess="form.crossing.navy - check.navyHexside"
  >
    <ArrowRightToLine class="accent" />
  </BlockCountRow>
</template>

<style scoped>
svg {
  margin-inline: 4px;
}
</style>
