<script setup lang="ts">
import { computed } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'
import type { Building } from '@/core/model/state'
import { statusOf } from '@/core/places/buildings'
import { t } from '@/text/i18n'
import { abilityText, buildingText, outlookText, statusWords } from '@/text/sentences/buildings'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import DamagePips from '@/widgets/places/DamagePips.vue'

const props = defineProps<{
  rules: Ruleset
  building: Building
  /** Leaves out what the building does, and what would change that. */
  brief?: boolean
  /** A button beside it already says what would put it back to work. */
  mendable?: boolean
}>()

const isHurt = computed(() => props.building.damage > 0 || props.building.destroyed)
const notes = computed(() => {
  const { rules, building, brief, mendable } = props
  if (brief || !rules.buildings) return []
  const isSaid = mendable && statusOf(rules.buildings, building) !== 'functional'
  return [
    isSaid ? '' : outlookText(rules, building),
    abilityText(rules.buildings, building),
  ].filter(Boolean)
})
</script>

<template>
  <span v-if="rules.buildings" class="building">
    <ArtSymbol :name="`building-${building.kind}`" :size="22" :class="{ bad: isHurt }" />
    <span class="grow">
      <span class="state">
        <span class="strong" :class="{ bad: isHurt }">{{ buildingText(building.kind) }}</span>
        · {{ statusWords(rules.buildings, building).text }}
      </span>
      <span v-if="isHurt && !building.destroyed" class="damage small">
        <DamagePips :rules="rules.buildings" :building="building" />
        {{ t('status.damage', { count: building.damage }) }}
      </span>
      <span v-for="note in notes" :key="note" class="small note">{{ note }}</span>
    </span>
  </span>
</template>

<style scoped>
.building {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 12px;
  text-align: start;
}

.grow {
  gap: 1px;
}

.state {
  font-size: 0.875rem;
}

.damage {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 6px;
}

.note::first-letter {
  text-transform: uppercase;
}
</style>
