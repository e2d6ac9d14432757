<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { RuleId } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { shortRulesetText } from '@/text/sentences/rulesets'
import CardRows from './CardRows.vue'
import { relatedTo, type RuleCardText } from './cards/card-texts'
import type { Answer } from './find-answers'

const MOST_RELATED = 3

const props = defineProps<{ found: readonly Answer[]; cards: readonly RuleCardText[] }>()
const emit = defineEmits<{ open: [id: RuleId]; choose: [id: RuleId] }>()
defineSlots<{ default: (props: { card: Answer }) => unknown }>()

/** Another of the cards found can take the top, and keeps the question's case. */
const chosen = ref<RuleId>()
watch(
  () => props.found,
  () => (chosen.value = undefined),
)

const best = computed(() => props.found.find(({ id }) => id === chosen.value) ?? props.found[0])
const others = computed(() => props.found.filter((card) => card !== best.value))
const related = computed(() =>
  (best.value ? relatedTo(best.value, props.cards) : [])
    .filter(({ id }) => !others.value.some((card) => card.id === id))
    .slice(0, MOST_RELATED),
)

function titleOf({ id, title, rules }: Answer): string {
  const isOwn = props.cards.some((card) => card.id === id)
  return dotted(title, !isOwn && shortRulesetText(rules.id))
}

function choose({ id }: Answer): void {
  chosen.value = id
  emit('choose', id)
}
</script>

<template>
  <h3 :class="best ? 'unseen' : 'heading'">{{ t('reference.found', { count: found.length }) }}</h3>
  <slot v-if="best" :card="best" />
  <p v-else class="card small">{{ t('reference.tryOther') }}</p>
  <CardRows
    :heading="t('reference.otherMatches')"
    :cards="others"
    :title-of="titleOf"
    @open="choose"
  />
  <CardRows
    :heading="t('reference.related')"
    :cards="related"
    :title-of="titleOf"
    @open="emit('open', $event.id)"
  />
</template>
