<script setup lang="ts">
import { Coins, Flag, Hexagon, Link2, Pin, Skull, Trophy } from '@lucide/vue'
import { ref } from 'vue'
import { shareLink } from '@/stores/send-file'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'
import { BUILDING_ICONS } from '@/widgets/places/building-icons'
import type { RuleCardText } from './card-texts'
import { CARDS } from './cards'

const ICONS = {
  turn: Coins,
  buildings: BUILDING_ICONS.factory,
  war: Flag,
  hexes: Hexagon,
  armies: Skull,
  score: Trophy,
}

const props = defineProps<{ card: RuleCardText; leads: boolean; foreign: boolean }>()
const pinned = defineModel<boolean>('pinned', { required: true })
const address = ref<string>()

async function share(): Promise<void> {
  const { id, rules, title } = props.card
  const url = new URL(`#/rules/${id}?ruleset=${rules.id}`, location.href).href
  address.value = url
  if (await shareLink(title, url)) address.value = t('share.copied')
}
</script>

<template>
  <div class="top" :class="{ leads }">
    <component :is="ICONS[CARDS[card.id].topic]" class="topic" :size="leads ? 28 : 22" />
    <div class="grow">
      <h4 class="display">{{ card.title }}</h4>
      <p v-if="foreign" class="small">{{ t(`rulesets.${card.rules.id}`) }}</p>
    </div>
    <div class="keep">
      <IconButton :icon="Link2" :label="t('reference.link', card)" @click="share" />
      <IconButton
        :icon="Pin"
        :label="t('reference.pin', card)"
        :aria-pressed="pinned"
        @click="pinned = !pinned"
      />
    </div>
    <p v-if="address" class="small address" role="status">{{ address }}</p>
  </div>
</template>

<style scoped>
.top {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 8px;
  padding: 3px 2px 3px var(--gutter);
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--inset);
}

.grow {
  flex-basis: 8rem;
}

.topic {
  color: var(--accent);
}

.leads {
  padding-block: 10px;
  background: light-dark(#f5dc94, #4d3f16);
}

.leads h4 {
  font-size: min(1.875rem, 12vw);
  line-height: 1;
}

.keep {
  display: flex;
  margin-left: auto;
  color: var(--muted);
}

[aria-pressed='true'] {
  color: var(--accent);
}

[aria-pressed='true'] :deep(svg) {
  fill: currentColor;
}

.address {
  width: 100%;
  padding: 0 var(--gutter) 4px 0;
  user-select: all;
}
</style>
