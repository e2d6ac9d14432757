<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import type { BlockRules, Ruleset } from '@/core/model/ruleset'
import { THEATRES, type Theatre } from '@/core/odds/battle'
import { useDraft } from '@/stores/drafts'
import { t } from '@/text/i18n'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import type { Cast } from './battle-form'
import BattleCalculator from './BattleCalculator.vue'
import RaidCalculator, { type RaidTarget } from './RaidCalculator.vue'
import VolleyCalculator from './VolleyCalculator.vue'

const KINDS = [...THEATRES, 'raid', 'volley'] as const

const props = defineProps<{
  scope: string
  rules: Ruleset
  blocks?: BlockRules
  cast?: (at: 'land' | 'sea') => Partial<Cast>
  targets?: RaidTarget[]
}>()
defineSlots<{ default?: (props: { at?: Theatre }) => unknown; landAction?: () => unknown }>()
const emit = defineEmits<{ swap: [at: Theatre] }>()
const { draft: kind } = useDraft(props.scope, 'odds', v.picklist(KINDS), () => KINDS[0])

const kinds = computed(() => KINDS.filter((each) => each !== 'volley' || props.blocks))
const unnamed = computed((): Cast => ({
  attacker: { name: t('odds.attacker'), colour: 'red' },
  defender: { name: t('odds.defender'), colour: 'blue' },
}))
</script>

<template>
  <SegmentedChoice
    v-model="kind"
    class="lid lower kinds"
    :label="t('odds.kind')"
    :options="kinds"
    :text="(each) => t(`odds.kinds.${each}`)"
  />
  <BattleCalculator
    v-if="kind === 'land' || kind === 'sea'"
    :key="kind"
    :scope="scope"
    :rules="rules"
    :at="kind"
    :cast="{ ...unnamed, ...cast?.(kind) }"
    @swap="emit('swap', kind)"
  >
    <slot :at="kind" />
    <template v-if="kind === 'land'" #action><slot name="landAction" /></template>
  </BattleCalculator>
  <VolleyCalculator
    v-else-if="kind === 'volley' && blocks"
    :scope="scope"
    :dice="blocks.fullSteps"
  />
  <RaidCalculator
    v-else-if="rules.buildings"
    :scope="scope"
    :rules="rules.buildings"
    :targets="targets"
    ><slot
  /></RaidCalculator>
</template>

<style scoped>
.kinds {
  --card: #0003;
  --chosen: var(--ink);
  --on-chosen: var(--on-brass);

  padding: 0 var(--margin) 4px;
}

.kinds :deep(button) {
  font-size: min(1.0625rem, 6vw);
}
</style>
