<script setup lang="ts">
import { computed } from 'vue'
import { checkHex, isImpassable, MOMENTS } from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import { useHexForm } from './hex-form'
import HexLimits from './HexLimits.vue'
import HexPicker from './HexPicker.vue'

const props = defineProps<{ rules: BlockRules }>()
const form = useHexForm()

const check = computed(() => checkHex(props.rules, form.hex, form.stack, form.moment))
const faults = computed(() => {
  const { armyExcess, navyExcess, airExcess, crossingExcess } = check.value
  const outcome = form.moment === 'battle-over' ? 'retreat' : 'over'
  const all = [
    { key: `army-${outcome}`, count: armyExcess, rule: 'stacking' },
    { key: `navy-${outcome}`, count: navyExcess, rule: 'stacking' },
    { key: 'air', count: airExcess, rule: 'basing' },
    { key: 'crossing', count: crossingExcess, rule: 'hexside' },
  ] as const
  return all.filter(({ count }) => count > 0)
})
</script>

<template>
  <div class="body">
    <HexPicker v-model="form.chosen" :rules="rules" />
    <AlertCard v-if="isImpassable(rules, form.hex.terrain)" tone="bad" rule="stacking">
      <span class="display">{{ t('hex.impassable') }}</span>
    </AlertCard>
    <template v-else>
      <HexLimits :rules="rules" :check="check" />
      <SegmentedChoice
        v-model="form.moment"
        :label="t('hex.moment')"
        :options="MOMENTS"
        :text="(each) => t(`hex.moments.${each}`)"
      />
      <button v-if="form.isCounted" type="button" class="link" @click="form.clear">
        {{ t('hex.clear') }}
      </button>
    </template>
    <slot />
  </div>
  <div v-if="form.isCounted && !isImpassable(rules, form.hex.terrain)" class="dock findings">
    <AlertCard v-for="{ key, count, rule } in faults" :key="key" tone="bad" :rule="rule">
      <span class="display">{{ t(`hex.faults.${key}`, { count }) }}</span>
    </AlertCard>
    <AlertCard v-if="faults.length === 0" tone="good" rule="stacking">
      <span class="display">{{
        t(form.moment === 'in-battle' ? 'hex.inBattle' : 'hex.within')
      }}</span>
    </AlertCard>
  </div>
</template>

<style scoped>
.findings {
  gap: 4px;
  max-height: 35dvh;
  overflow-y: auto;
}

.display {
  font-size: 1.375rem;
}
</style>
