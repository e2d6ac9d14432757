<script setup lang="ts">
import { computed } from 'vue'
import { checkHex, isImpassable, MOMENTS } from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import type { Colour } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { openTerrainText } from '@/text/sentences/terrain'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import RuleLink from '@/widgets/rule-links/RuleLink.vue'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import { useHexForm } from './hex-form'
import HexPicker from './HexPicker.vue'
import HexsideRows from './HexsideRows.vue'
import LimitsLid from './LimitsLid.vue'
import { faultsOf, stackOf } from './stack-counts'
import StackRows from './StackRows.vue'

const props = defineProps<{ rules: BlockRules; colour?: Colour }>()
const form = useHexForm()

const stack = computed(() => stackOf(props.rules, form.hex, form.counts, form.crossing))
const check = computed(() => checkHex(props.rules, form.hex, stack.value, form.moment))
const faults = computed(() => faultsOf(check.value, form.moment))
const isCounted = computed(() =>
  Object.values(stack.value).some((count) => typeof count === 'number' && count > 0),
)
const armorReason = computed(() => {
  const { armor } = props.rules
  return t(check.value.armorFirepower === armor.firepower ? 'hex.armorUsual' : 'hex.armorOpen', {
    open: armor.openFirepower,
    terrain: t(`terrain.within.${form.hex.terrain}`),
    terrains: openTerrainText(props.rules),
  })
})
</script>

<template>
  <LimitsLid :rules="rules" :hex="form.hex" :check="check" />
  <div class="body">
    <HexPicker v-model="form.chosen" :rules="rules" />
    <AlertCard v-if="isImpassable(rules, form.hex.terrain)" tone="bad" rule="stacking">
      <span class="row-title">{{ t('hex.impassable') }}</span>
    </AlertCard>
    <template v-else>
      <div class="card rows">
        <StackRows
          v-model="form.counts"
          :rules="rules"
          :hex="form.hex"
          :check="check"
          :colour="colour"
        />
        <HexsideRows :rules="rules" :check="check" />
        <div v-if="check.armyLimit !== null" class="row armor">
          <BlockSymbol :unit="rules.armor.unit" :colour="colour" :size="32" />
          <div class="grow">
            <span class="row-title">{{ t('hex.armor', { firepower: check.armorFirepower }) }}</span>
            <span class="small">{{ armorReason }}</span>
          </div>
          <RuleLink rule="armor" />
        </div>
      </div>
      <SegmentedChoice
        v-model="form.moment"
        :label="t('hex.moment')"
        :options="MOMENTS"
        :text="(each) => t(`hex.moments.${each}`)"
      />
      <button v-if="isCounted" type="button" class="button" @click="form.clear">
        {{ t('hex.clear') }}
      </button>
    </template>
    <slot />
  </div>
  <div v-if="isCounted && !isImpassable(rules, form.hex.terrain)" class="dock findings">
    <AlertCard v-for="{ text, rule } in faults" :key="text" tone="bad" :rule="rule">
      <span class="row-title">{{ text }}</span>
    </AlertCard>
    <AlertCard v-if="faults.length === 0" tone="good" rule="stacking">
      <span class="row-title">{{
        t(form.moment === 'in-battle' ? 'hex.inBattle' : 'hex.within')
      }}</span>
    </AlertCard>
  </div>
</template>

<style scoped>
.armor {
  gap: 8px;
}

.findings {
  gap: 4px;
  max-height: 30dvh;
  overflow-y: auto;
}
</style>
