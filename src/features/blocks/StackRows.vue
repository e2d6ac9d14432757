<script setup lang="ts">
import { computed } from 'vue'
import { townOrCity, type Hex, type HexCheck } from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import type { Colour } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import BlockCountRow from './BlockCountRow.vue'
import { hasWater, type StackCounts } from './stack-counts'

const props = defineProps<{ rules: BlockRules; hex: Hex; check: HexCheck; colour?: Colour }>()
const counts = defineModel<StackCounts>({ required: true })

const airReason = computed(() => {
  const { rules, hex } = props
  const land =
    hex.settlement && t(`hex.air-${hex.settlement}`, { limit: rules.basing[hex.settlement] })
  if (!hasWater(rules, hex)) return land ?? t('hex.air-none')
  return t(land ? 'hex.air-both' : 'hex.air-carriers', { land, each: rules.basing.carrier })
})

const rows = computed(() => {
  const { rules, hex, check } = props
  const army =
    check.armyLimit === null
      ? { title: t('hex.counts.armyAtSea'), detail: t('hex.armyAtSeaDetail') }
      : {
          title: t('hex.army', { limit: check.armyLimit }),
          detail: t(`hex.army-${townOrCity(hex) ?? 'open'}`, {
            terrain: t(`terrain.within.${hex.terrain}`),
          }),
          label: t('hex.counts.army'),
          excess: check.armyExcess,
        }
  const afloat = [
    {
      group: 'navy',
      unit: 'destroyer',
      title: t('hex.ships', { limit: check.navyLimit }),
      detail: t('hex.shipsDetail'),
      label: t('hex.counts.ships'),
      excess: check.navyExcess,
    },
    {
      group: 'carriers',
      unit: 'carrier',
      title: t('hex.counts.carriers'),
      detail: t('hex.carriersDetail'),
    },
  ] as const
  return [
    { group: 'army', unit: 'infantry', ...army },
    ...(hasWater(rules, hex) ? afloat : []),
    {
      group: 'air',
      unit: 'fighter',
      title: t('hex.air', { limit: check.airLimit }),
      detail: airReason.value,
      label: t('hex.counts.air'),
      excess: check.airExcess,
    },
  ] as const
})
</script>

<template>
  <BlockCountRow
    v-for="{ group, ...row } in rows"
    :key="group"
    v-bind="row"
    :colour="colour"
    :model-value="counts[group]"
    @update:model-value="counts = { ...counts, [group]: $event }"
  />
</template>
