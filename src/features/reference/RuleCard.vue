<script setup lang="ts">
import { t } from '@/text/i18n'
import type { RuleCardText } from './card-texts'
import CardHeader from './CardHeader.vue'
import CardLinks from './CardLinks.vue'
import CardTable from './CardTable.vue'
import MarkedText from './MarkedText.vue'

defineProps<{
  card: RuleCardText
  /** It is the one asked for, or a search's best answer. */
  current: boolean
  /** It is from another ruleset than the one on show. */
  foreign: boolean
  /** Those of its numbers that are this table's own, and so not its source's. */
  changes: readonly string[]
}>()
const pinned = defineModel<boolean>('pinned', { required: true })
</script>

<template>
  <article
    :id="`card-${card.id}`"
    class="card rule-card"
    tabindex="-1"
    :aria-current="current || undefined"
  >
    <CardHeader v-model:pinned="pinned" :card="card" :leads="current" :foreign="foreign" />
    <div class="rows">
      <p v-for="change in changes" :key="change" class="strong">
        <span class="tag changed">{{ t('reference.change') }}</span> {{ change }}
      </p>
      <div v-if="card.table" class="scroller" tabindex="0" role="group" :aria-label="card.title">
        <CardTable :table="card.table" :terms="card.terms" />
      </div>
      <div v-for="{ origin, text } in card.paragraphs" :key="origin">
        <span class="tag">{{ t(`reference.origins.${origin}`) }}</span>
        <p v-for="(line, index) in text.split('\n')" :key="index">
          <MarkedText :text="line" :terms="card.terms" />
        </p>
      </div>
      <p v-if="card.example" class="example">
        <span class="caption">{{ t('reference.example') }}</span> {{ card.example }}
      </p>
    </div>
    <CardLinks :card="card" />
  </article>
</template>

<style scoped>
.rule-card {
  padding: 0;
  font-size: 0.9375rem;
  line-height: 1.35;
}

.rows {
  padding-inline: var(--gutter);
}

.rows > * {
  display: flow-root;
  padding-block: 9px;
}

.tag {
  float: right;
  margin-left: 8px;
  font-size: 0.75rem;
}

.changed {
  background: var(--warning-wash);
  color: var(--warning);
}

div:not(.rows) > p + p {
  margin-top: 6px;
}

.example {
  color: var(--muted);
}

.caption {
  margin-right: 2px;
  color: var(--accent);
}

.scroller {
  padding-block: 4px;
  overflow-x: auto;
}

@container (max-width: 19em) {
  .tag {
    float: none;
    margin: 0 0 4px;
  }
}
</style>
