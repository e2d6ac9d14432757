<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { ParsedArmy } from '@/army-lists/common/parsed-army'
import type { ArmyList } from '@/core/model/army'
import { LIMITS } from '@/core/model/limits'
import { sameData } from '@/core/model/plain-data'
import type { SavedRow } from '@/storage/saved-items'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { overLimitText, type GameLimit } from '@/text/sentences/parsed-army'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { armyDraftKey, listOf, useArmyDraft, useWaitingLists, type ArmyDraft } from './army-draft'
import ArmyReview from './ArmyReview.vue'
import ReviewTotals from './ReviewTotals.vue'

/** `save` resolves to whether the army was stored. */
const props = defineProps<{
  scope: string
  /** The saved army that is being changed. */
  kept?: SavedRow<ArmyList>
  label: string
  /** The game that the list is for, with what its side has fielded already. */
  game?: GameLimit
  save: (list: ArmyList) => Promise<boolean>
}>()
const sheets = useSheets()
const { draft, discard } = useArmyDraft(props.scope, props.kept)
const { draft: waiting } = useWaitingLists(props.scope)
const review = useTemplateRef('review')
const fault = ref<string>()
/** The draft is used up before the sheet has gone, and the sheet must not go blank meanwhile. */
const saving = ref<typeof draft.value>()

const army = computed({
  get: () => (saving.value ?? draft.value).reading,
  set: (value) => (draft.value = { ...draft.value, reading: value }),
})

const newUnit = computed({
  get: () => draft.value.newUnit,
  set: (profile) => (draft.value = { ...draft.value, newUnit: profile }),
})

const overLimit = computed(() => overLimitText(army.value, props.game))

/** Both players may have brought the same list. */
function withoutOne(lists: ParsedArmy[], saved: ParsedArmy): ParsedArmy[] {
  const at = lists.findIndex((list) => sameData(list, saved))
  return lists.filter((_, index) => index !== at)
}

/** Goes back to the lists that were read with this one, if any still wait. */
async function leave(picked: ArmyDraft['picked']): Promise<void> {
  if (picked) waiting.value = picked.reduce(withoutOne, waiting.value)
  if (!picked || waiting.value.length === 0) return sheets.closeSheet()
  sheets.previousSheet()
  await sheets.settled()
}

async function submit(): Promise<void> {
  if (saving.value || !review.value?.settle()) return
  await nextTick()
  const list = army.value.units.length <= LIMITS.units && listOf(army.value)
  if (!list) return void (fault.value = t('review.unitCount', { max: LIMITS.units }))
  saving.value = draft.value
  if (await props.save(list)) {
    await leave(saving.value.picked)
    discard()
  } else {
    fault.value = t('game.writeFailed')
    saving.value = undefined
  }
}
</script>

<template>
  <AppSheet
    :title="t(army.format === 'typed' ? 'review.titleTyped' : 'review.title')"
    :subtitle="t(`review.formats.${army.format}`)"
    rule="army-lists"
    tall
    :draft="kept && { scope, key: armyDraftKey(kept) }"
    @submit="submit"
  >
    <template #bar><ReviewTotals :army="army" :game="game" /></template>
    <!-- Enter in a field must not end the review. -->
    <button disabled hidden />
    <AlertCard v-if="overLimit" tone="bad">{{ overLimit }}</AlertCard>
    <ArmyReview ref="review" v-model="army" v-model:new-unit="newUnit" />
    <slot />
    <template #dock>
      <AlertCard v-if="fault" tone="bad">{{ fault }}</AlertCard>
      <button class="button primary">{{ label }}</button>
    </template>
  </AppSheet>
</template>
