<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { t } from '@/text/i18n'
import { currencyText, moneyText } from '@/text/sentences/amounts'
import { dotted, namesIn } from '@/text/sentences/names'
import NumberField from '@/ui/fields/NumberField.vue'
import FoldedCard from '@/ui/layout/FoldedCard.vue'
import { changePlayer } from './setup-edits'
import SetupPlaces from './SetupPlaces.vue'

const props = defineProps<{ rules: Ruleset }>()
const setup = defineModel<Setup>({ required: true })

const names = computed(() => namesIn(setup.value))
const summary = computed(() => {
  const { players, places } = setup.value
  const holdings = players.map(({ id, treasury }) => ({
    player: names.value.player(id),
    holding: t('setup.holding', {
      cash: moneyText(props.rules, treasury),
      count: places.filter(({ owner }) => owner === id).length,
    }),
  }))
  const neutral = places.filter(({ owner }) => owner === null).length
  const [first] = holdings
  return dotted(
    ...(holdings.every(({ holding }) => holding === first?.holding)
      ? [t('setup.eachHolds', first)]
      : holdings.map((each) => t('setup.holds', each))),
    neutral > 0 && t('setup.neutralCount', { count: neutral }),
  )
})
</script>

<template>
  <FoldedCard :title="t('setup.holdings')" :detail="summary">
    <NumberField
      v-for="{ id, treasury } in setup.players"
      :key="id"
      :model-value="treasury"
      :label="t('setup.treasury', { player: names.player(id), currency: currencyText(rules) })"
      :max="LIMITS.amount"
      :step="1"
      inline
      @update:model-value="
        $event !== null && (setup = changePlayer(setup, id, { treasury: $event }))
      "
    />
    <div class="cities"><SetupPlaces :setup="setup" :rules="rules" /></div>
  </FoldedCard>
</template>

<style scoped>
.cities :deep(.card) {
  padding-inline: 0;
}

.cities :deep(.heading) {
  margin: 14px 0 0;
}
</style>
