<script setup lang="ts">
import { Link2, Pin } from '@lucide/vue'
import { ref } from 'vue'
import { shareLink } from '@/stores/send-file'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'
import type { RuleCardText } from './card-texts'
import CardLinks from './CardLinks.vue'
import CardTable from './CardTable.vue'
import MarkedText from './MarkedText.vue'

const props = defineProps<{
  card: RuleCardText
  current: boolean
  /** It is from another ruleset than the one on show. */
  foreign: boolean
  /** Those of its numbers that are this table's own, and so not its source's. */
  changes: readonly string[]
}>()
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
  <article
    :id="`card-${card.id}`"
    class="card stack rule-card"
    tabindex="-1"
    :aria-current="current || undefined"
  >
    <div class="top">
      <div class="grow">
        <h4 class="display">{{ card.title }}</h4>
        <p v-if="foreign" class="small">{{ t(`rulesets.${card.rules.id}`) }}</p>
      </div>
      <IconButton :icon="Link2" :label="t('reference.link', card)" @click="share" />
      <IconButton
        :icon="Pin"
        :label="t('reference.pin', card)"
        :aria-pressed="pinned"
        @click="pinned = !pinned"
      />
    </div>
    <p v-if="address" class="small address" role="status">{{ address }}</p>
    <p v-for="change in changes" :key="change">
      <span class="origin ruling">{{ t('reference.change') }}</span> {{ change }}
    </p>
    <div v-if="card.table" class="scroller" tabindex="0" role="group" :aria-label="card.title">
      <CardTable :table="card.table" :terms="card.terms" />
    </div>
    <template v-for="{ origin, text } in card.paragraphs" :key="origin">
      <p v-for="(line, index) in text.split('\n')" :key="index">
        <span v-if="index === 0" class="origin" :class="origin">{{
          t(`reference.origins.${origin}`)
        }}</span>
        {{ ' ' }}<MarkedText :text="line" :terms="card.terms" />
      </p>
    </template>
    <p v-if="card.example" class="example">
      <b>{{ t('reference.example') }}</b> {{ card.example }}
    </p>
    <CardLinks :card="card" />
  </article>
</template>

<style scoped>
.rule-card {
  gap: 8px;
  font-size: 0.9375rem;
  line-height: 1.4;
}

[aria-current] {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}

.top {
  display: flex;
  align-items: center;
  margin: -8px -10px -8px 0;
}

.icon-button {
  color: var(--muted);
}

[aria-pressed='true'] {
  color: var(--accent);
}

[aria-pressed='true'] :deep(svg) {
  fill: currentColor;
}

.address {
  user-select: all;
}

.origin {
  margin-right: 2px;
  padding: 1px 6px;
  border-radius: 5px;
  background: var(--wash);
  color: var(--good);
  font: 600 0.8125rem var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  white-space: nowrap;
}

.printed {
  color: var(--muted);
}

.ruling {
  color: var(--warning);
}

.example {
  padding: 7px 10px;
  border-radius: 8px;
  background: var(--wash);
  font-size: 0.875rem;
}

.scroller {
  overflow-x: auto;
}
</style>
