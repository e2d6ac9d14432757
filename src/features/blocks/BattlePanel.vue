<script setup lang="ts">
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import { enemiesOf, type Combatants, type Contender } from './combatants'
import EliteChoices from './EliteChoices.vue'
import type { FiringOrderDraft, Panel } from './firing-order-draft'
import HexPicker from './HexPicker.vue'
import PlayerChoice from './PlayerChoice.vue'
import WholeOrder from './WholeOrder.vue'

/** What takes the battle's place on screen until the players are done with it. */
defineProps<{
  panel: Panel
  rules: BlockRules
  types: readonly UnitType[]
  battle: FiringOrderDraft
  sides: Combatants
  players: readonly Contender[]
}>()
defineEmits<{ change: [part: Partial<FiringOrderDraft>]; done: [] }>()
</script>

<template>
  <div class="body" :tabindex="panel === 'whole' ? 0 : undefined">
    <WholeOrder v-if="panel === 'whole'" class="card" :rules="rules" :types="types" />
    <template v-else-if="panel === 'terrain'">
      <h2 class="heading">{{ t('aide.where') }}</h2>
      <HexPicker
        :model-value="battle.hex"
        :rules="rules"
        @update:model-value="$emit('change', { hex: $event })"
      />
      <p class="small">{{ t('aide.whereAbout') }}</p>
    </template>
    <EliteChoices
      v-else-if="panel === 'elite'"
      :model-value="battle.forces"
      :rules="rules"
      :sides="sides"
      @update:model-value="$emit('change', { forces: $event })"
    />
    <template v-else>
      <PlayerChoice
        :model-value="sides.attacker.id"
        :label="t('aide.attacker')"
        :players="players"
        @update:model-value="$emit('change', { players: { ...battle.players, attacker: $event } })"
      />
      <PlayerChoice
        :model-value="sides.defender.id"
        :label="t('aide.defender')"
        :players="enemiesOf(players, sides.attacker.id)"
        @update:model-value="$emit('change', { players: { ...battle.players, defender: $event } })"
      />
    </template>
  </div>
  <div class="dock">
    <button type="button" class="button primary" @click="$emit('done')">
      {{ t('common.done') }}
    </button>
  </div>
</template>
