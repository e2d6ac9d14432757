<script setup lang="ts">
import { computed } from 'vue'
import { isImpassable, type Hex, type HexCheck } from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import { t } from '@/text/i18n'
import { hasWater } from './stack-counts'
import TerrainHex from './TerrainHex.vue'

const props = defineProps<{ rules: BlockRules; hex: Hex; check: HexCheck }>()

const limits = computed(() => {
  const { rules, hex, check } = props
  const all = [
    { name: t('domains.land'), limit: check.armyLimit },
    { name: t('domains.sea'), limit: hasWater(rules, hex) ? check.navyLimit : null },
    { name: t('domains.air'), limit: check.airLimit },
    { name: t('hex.perHexside'), limit: check.armyHexside ?? check.navyHexside },
  ]
  return all.filter(({ limit }) => limit !== null)
})
</script>

<template>
  <div class="lid lower limits" role="status">
    <p v-for="{ name, limit } in limits" :key="name">
      <span class="caption">{{ name }}</span>
      <span class="figure">{{ isImpassable(rules, hex.terrain) ? '–' : limit }}</span>
    </p>
    <TerrainHex :terrain="hex.terrain" :width="52" />
  </div>
</template>

<style scoped>
.limits {
  display: flex;
  align-items: center;
  padding: 2px 14px 8px 4px;
}

p {
  display: grid;
  flex: 1 0 auto;
  text-align: center;
}

p + p {
  border-left: 1px solid var(--line);
}

.caption {
  font-size: min(0.875rem, 4.4vw);
}

.figure {
  font-size: min(3.25rem, 16vw);
  line-height: 0.95;
}

svg {
  margin-left: 6px;
}

/* The rows below give the same limits, and need the room. */
@container (max-height: 32em) or (max-width: 19em) {
  .limits {
    display: none;
  }
}
</style>
