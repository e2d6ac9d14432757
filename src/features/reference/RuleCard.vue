<script setup lang="ts">
import { computed } from 'vue'
import { groupBy } from '@/core/model/lists'
import { t } from '@/text/i18n'
import AnswerText from './AnswerText.vue'
import CardHeader from './CardHeader.vue'
import CardLinks from './CardLinks.vue'
import CardList from './CardList.vue'
import CardTable from './CardTable.vue'
import { headlineOf, type Answer } from './find-answers'
import WorkedCase from './WorkedCase.vue'

const props = defineProps<{
  card: Answer
  /** It is the one asked for, or a search's best answer. */
  current: boolean
  /** It is from another ruleset than the one on show. */
  foreign: boolean
  /** Those of its numbers that are this table's own, and so not its source's. */
  changes: readonly string[]
  /** How the rule stands in the open game. */
  inGame: readonly string[]
}>()
const pinned = defineModel<boolean>('pinned', { required: true })

/** What the headline has pushed down comes straight after it, and the rest by whose word it is. */
const leading = computed(() =>
  [props.card.closer ?? [], props.card.answer]
    .flat()
    .filter(({ text }) => text !== headlineOf(props.card).text),
)
const askedList = computed(() =>
  props.card.lists.find(({ heading }) => heading === props.card.worked?.list),
)
const groups = computed(() =>
  groupBy(
    props.card.details.filter((line) => line !== props.card.closer),
    ({ origin }) => origin,
  ),
)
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
      <WorkedCase v-if="card.worked" :worked="card.worked" />
      <CardList v-if="askedList" :list="askedList" is-open />
      <p v-for="{ origin, text } in leading" :key="text">
        <span class="tag">{{ t(`reference.origins.${origin}`) }}</span>
        <AnswerText :text="text" />
      </p>
      <div v-if="inGame.length > 0">
        <span class="tag live">{{ t('reference.inYourGame') }}</span>
        <p v-for="text in inGame" :key="text"><AnswerText :text="text" /></p>
      </div>
      <p v-for="change in changes" :key="change" class="strong">
        <span class="tag changed">{{ t('reference.change') }}</span> {{ change }}
      </p>
      <div v-if="card.table" class="scroller" tabindex="0" role="group" :aria-label="card.title">
        <CardTable :table="card.table" />
      </div>
      <CardList
        v-for="list in card.lists.filter((each) => each !== askedList)"
        :key="list.heading"
        :list="list"
        :is-open="card.lists.length === 1"
      />
      <div v-for="lines in groups" :key="lines[0].origin">
        <span class="tag">{{ t(`reference.origins.${lines[0].origin}`) }}</span>
        <p v-for="{ text } in lines" :key="text"><AnswerText :text="text" /></p>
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

.rows > details {
  padding-block: 0;
}

.tag {
  float: right;
  margin-left: 8px;
  font-size: 0.75rem;
}

.live {
  color: var(--accent);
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
