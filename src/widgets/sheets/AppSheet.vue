<script setup lang="ts">
import { ref } from 'vue'
import type { Seat } from '@/core/model/standing'
import type { RuleId } from '@/core/model/vocabulary'
import { useDrafts } from '@/stores/drafts'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import BottomSheet from '@/ui/layout/BottomSheet.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import RulesButton from '@/widgets/rule-links/RulesButton.vue'

/** The sheet that the address names, with the rules one tap away. */
const props = defineProps<{
  title: string
  player?: Seat
  rule?: RuleId
  /** Where its form is kept. One that is found half filled says so, and can be cleared. */
  draft?: { scope: string; key: string }
}>()
const sheets = useSheets()

const drafts = useDrafts()
const wasWaiting = ref(!!props.draft && drafts.has(props.draft.scope, props.draft.key))
/** Fields keep what was typed into them, so clearing draws them afresh. */
const clearings = ref(0)

function clear(): void {
  if (props.draft) drafts.discard(props.draft.scope, props.draft.key)
  wasWaiting.value = false
  clearings.value++
}
</script>

<template>
  <BottomSheet
    :title="title"
    :colour="player?.colour"
    :can-go-back="sheets.depth > 1"
    @back="sheets.previousSheet"
    @close="sheets.closeSheet"
  >
    <template v-if="player" #lead><PlayerBadge :player="player" /></template>
    <template v-if="$slots.figure" #figure><slot name="figure" /></template>
    <template #tools><RulesButton :rule="rule" /></template>
    <template v-if="$slots.bar" #bar><slot name="bar" /></template>
    <p v-if="wasWaiting" class="card row waiting" role="status">
      <span class="grow">{{ t('common.notRecorded') }}</span>
      <button type="button" class="link" @click="clear">{{ t('common.startOver') }}</button>
    </p>
    <slot :key="clearings" />
    <template v-if="$slots.dock" #dock><slot name="dock" /></template>
  </BottomSheet>
</template>

<style scoped>
.waiting {
  padding-block: 2px;
  border: 2px dashed var(--accent);
  font-size: 0.875rem;
}
</style>
