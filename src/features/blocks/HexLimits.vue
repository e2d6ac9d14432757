<script setup lang="ts">
import { computed } from 'vue'
import { townOrCity, type HexCheck } from '@/core/blocks/hex'
import { LIMITS } from '@/core/model/limits'
import type { BlockRules } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import { openTerrainText } from '@/text/sentences/terrain'
import StepperRow from '@/ui/fields/StepperRow.vue'
import RuleLink from '@/widgets/rule-links/RuleLink.vue'
import { useHexForm } from './hex-form'

const props = defineProps<{ rules: BlockRules; check: HexCheck }>()
const form = useHexForm()

const terrain = computed(() => t(`terrain.within.${form.hex.terrain}`))
const armyReason = computed(() =>
  t(`hex.army-${townOrCity(form.hex) ?? 'open'}`, { terrain: terrain.value }),
)
const airReason = computed(() => {
  const { settlement } = form.hex
  const { basing } = props.rules
  const land = settlement && t(`hex.air-${settlement}`, { limit: basing[settlement] })
  if (!form.hasWater) return land ?? t('hex.air-none')
  return t(land ? 'hex.air-both' : 'hex.air-carriers', { land, each: basing.carrier })
})
</script>

<template>
  <div class="card rows">
    <StepperRow
      v-if="check.armyLimit !== null"
      v-model="form.counts.army"
      :title="t('hex.army', { limit: check.armyLimit })"
      :detail="armyReason"
      :label="t('hex.counts.army')"
      :over="check.armyExcess > 0"
      :max="LIMITS.count"
    />
    <template v-if="form.hasWater">
      <StepperRow
        v-model="form.counts.ships"
        :title="t('hex.ships', { limit: check.navyLimit })"
        :detail="t('hex.shipsDetail')"
        :label="t('hex.counts.ships')"
        :over="check.navyExcess > 0"
        :max="LIMITS.count"
      />
      <StepperRow
        v-model="form.counts.carriers"
        :title="t('hex.counts.carriers')"
        :detail="t('hex.carriersDetail')"
        :max="LIMITS.count"
      />
      <StepperRow
        v-if="check.armyLimit === null"
        v-model="form.counts.army"
        :title="t('hex.counts.armyAtSea')"
        :detail="t('hex.armyAtSeaDetail')"
        :max="LIMITS.count"
      />
    </template>
    <StepperRow
      v-model="form.counts.air"
      :title="t('hex.air', { limit: check.airLimit })"
      :detail="airReason"
      :label="t('hex.counts.air')"
      :over="check.airExcess > 0"
      :max="LIMITS.count"
    />
    <StepperRow
      v-if="check.armyHexside !== null"
      v-model="form.counts.armyCrossing"
      :title="t('hex.hexside', { limit: check.armyHexside })"
      :detail="t('hex.hexsideDetail', { terrain })"
      :label="t('hex.counts.armyCrossing')"
      :max="LIMITS.count"
    />
    <StepperRow
      v-if="form.hasWater"
      v-model="form.counts.navyCrossing"
      :title="
        t(check.armyHexside === null ? 'hex.hexside' : 'hex.shipsHexside', {
          limit: check.navyHexside,
        })
      "
      :detail="t(check.armyHexside === null ? 'hex.seaHexsideDetail' : 'hex.coastHexsideDetail')"
      :label="t('hex.counts.navyCrossing')"
      :max="LIMITS.count"
    />
    <div v-if="check.armyLimit !== null" class="row">
      <div class="grow">
        <span class="strong">{{ t('hex.armor', { firepower: check.armorFirepower }) }}</span>
        <span class="small">
          {{
            t(check.armorFirepower === rules.armor.firepower ? 'hex.armorUsual' : 'hex.armorOpen', {
              open: rules.armor.openFirepower,
              terrain,
              terrains: openTerrainText(rules),
            })
          }}
        </span>
      </div>
      <RuleLink rule="armor" />
    </div>
  </div>
</template>
