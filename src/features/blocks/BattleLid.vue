<script setup lang="ts">
import { ListOrdered } from '@lucide/vue'
import { computed } from 'vue'
import { possibleHex, type Hex } from '@/core/blocks/hex'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import type { Panel } from './firing-order-draft'
import TerrainHex from './TerrainHex.vue'

const props = defineProps<{ title: string; hex: Hex }>()
const panel = defineModel<Panel | undefined>({ required: true })

const hexText = computed(() => {
  const { terrain, settlement, coastal } = possibleHex(props.hex)
  return dotted(
    t(`terrain.${terrain}`),
    settlement && t(`settlements.${settlement}`),
    coastal && t('hex.coast'),
  )
})

function toggle(wanted: Panel): void {
  panel.value = panel.value === wanted ? undefined : wanted
}
</script>

<template>
  <div class="lid lower battle-lid">
    <p role="status">{{ title }}</p>
    <button
      type="button"
      :aria-label="t('aide.terrain', { hex: hexText })"
      :aria-expanded="panel === 'terrain'"
      @click="toggle('terrain')"
    >
      <TerrainHex :terrain="hex.terrain" :width="24" />{{ hexText }}
    </button>
    <button type="button" :aria-expanded="panel === 'whole'" @click="toggle('whole')">
      <ListOrdered :size="20" />{{ t('aide.whole') }}
    </button>
  </div>
</template>

<style scoped>
.battle-lid {
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 0 var(--margin) 6px var(--gutter);
  font: 600 min(1rem, 5vw) / 1 var(--display);
}

p {
  flex: 1 1 0;
  min-width: 4.6em;
  font-size: 1.1em;
  text-wrap: balance;
}

button {
  display: flex;
  align-items: center;
  gap: 5px;
  min-height: var(--target);
  padding: 2px 7px;
  border-radius: 7px;
  background: #0003;
  overflow-wrap: normal;
  text-align: start;
}

button:last-child {
  min-width: min-content;
}

[aria-expanded='true'] {
  box-shadow: inset 0 0 0 2px var(--ink);
}

@media (max-height: 440px) {
  .battle-lid {
    padding-bottom: 2px;
  }
}
</style>
