<script setup lang="ts">
import { Coins, Flag, Hexagon, Link2, MoveRight, Pin, Skull, Swords, Trophy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { shareLink } from '@/stores/share-text'
import { t } from '@/text/i18n'
import { rulesetText } from '@/text/sentences/rulesets'
import IconButton from '@/ui/buttons/IconButton.vue'
import { buildingIcon } from '@/widgets/places/building-icons'
import AnswerText from './AnswerText.vue'
import { CARDS } from './cards/cards'
import { headlineOf, type Answer } from './find-answers'

const ICONS = {
  turn: Coins,
  buildings: buildingIcon('factory'),
  war: Flag,
  hexes: Hexagon,
  moving: MoveRight,
  battles: Swords,
  armies: Skull,
  score: Trophy,
}

/** In characters. A longer answer is set smaller. */
const LONG_ANSWER = 64

const props = defineProps<{ card: Answer; leads: boolean; foreign: boolean }>()
const pinned = defineModel<boolean>('pinned', { required: true })
const headline = computed(() => headlineOf(props.card))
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
    <component :is="ICONS[CARDS[card.id].topic]" class="topic" :size="20" />
    <div class="grow">
      <h4 class="caption">{{ card.title }}</h4>
      <p v-if="foreign" class="small">{{ rulesetText(card.rules.id) }}</p>
    </div>
    <div class="keep">
      <IconButton
        :icon="Link2"
        :label="t('reference.link', { title: card.title })"
        @click="share"
      />
      <IconButton
        :icon="Pin"
        :label="t('reference.pin', { title: card.title })"
        :aria-pressed="pinned"
        @click="pinned = !pinned"
      />
    </div>
    <p class="display answer" :class="{ long: headline.text.length > LONG_ANSWER }">
      <AnswerText :text="headline.text" />
      <span v-if="headline.origin" class="tag">{{
        t(`reference.origins.${headline.origin}`)
      }}</span>
    </p>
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

.caption {
  color: inherit;
}

.answer {
  --number-size: 1.2em;

  width: 100%;
  margin-top: -6px;
  padding: 0 var(--gutter) 9px 0;
  font-size: 1.25rem;
}

.answer .tag {
  margin-left: 8px;
  font-size: 0.75rem;
  vertical-align: 0.2em;
}

.leads {
  --muted: light-dark(#4d4628, #d9d0ae);

  background: light-dark(#f5dc94, #4d3f16);
}

.leads .answer {
  --number-size: 1.6em;

  padding-bottom: 12px;
  font-size: min(1.75rem, 11vw);
}

.leads .long {
  --number-size: 1.35em;

  font-size: min(1.5rem, 10vw);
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
