<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '@/app/i18n'
import { useEdited, useGame } from '@/app/open-game'
import { newId } from '@/app/random'
import type { Action } from '@/core/actions/action'
import { LIMITS } from '@/core/model/limits'
import { sidesOf } from '@/core/model/state'
import NumberField from '@/ui/NumberField.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import TextField from '@/ui/TextField.vue'
import ActionSheet from '../game/ActionSheet.vue'

/** A phone's number pad has no minus key. */
const SIGNS = ['bonus', 'penalty'] as const

const { state, names, toPlay } = useGame()
const edited = useEdited('add-bonus')
const id = edited?.bonus.id ?? newId()
const side = ref(edited?.bonus.side ?? toPlay.value?.side ?? sidesOf(state.value)[0] ?? '')
const sign = ref<(typeof SIGNS)[number]>(edited && edited.bonus.points < 0 ? 'penalty' : 'bonus')
const amount = ref(edited ? Math.abs(edited.bonus.points) : null)
const label = ref(edited?.bonus.label ?? null)

watch(amount, (typed) => typed && typed < 0 && (sign.value = 'penalty'))

const action = computed((): Action | null => {
  if (!amount.value) return null
  const points = sign.value === 'bonus' ? amount.value : -Math.abs(amount.value)
  return {
    kind: 'add-bonus',
    bonus: { id, side: side.value, points, label: label.value || undefined },
  }
})
</script>

<template>
  <ActionSheet
    :title="t('score.bonusTitle')"
    rule="bonuses"
    has-fields
    :action="action"
    :label="t(`score.commit-${sign}`)"
  >
    <SegmentedChoice
      v-model="side"
      :label="t('score.for')"
      show-label
      :options="sidesOf(state)"
      :text="(each) => names.side(each).side"
    />
    <SegmentedChoice
      v-model="sign"
      :label="t('score.sign')"
      :options="SIGNS"
      :text="(each) => t(`score.${each}`)"
    />
    <NumberField
      v-model="amount"
      :label="t('verdict.unitPoints')"
      :min="-LIMITS.amount"
      :max="LIMITS.amount"
      :fault="amount === 0 ? t('score.zero') : undefined"
    />
    <TextField v-model="label" :label="t('score.label')" optional />
  </ActionSheet>
</template>
