<script setup lang="ts">
import { computed } from 'vue'
import type { ArmyList } from '@/core/model/army'
import type { Player } from '@/core/model/state'
import { listedCostOf } from '@/core/queries/over-limit'
import { newId } from '@/platform/random'
import { useGameActions } from '@/stores/game-actions'
import { useEdited, useGame } from '@/stores/game-in-view'
import { usePeople } from '@/stores/people'
import { useSavedItems } from '@/stores/saved-items'
import { t } from '@/text/i18n'
import { ARMY_DRAFT_KEY, parsedArmyOf, useArmyDraft } from './army-draft'
import ArmyReviewSheet from './ArmyReviewSheet.vue'

const props = defineProps<{ player: Player }>()
const actions = useGameActions()
const savedArmies = useSavedItems('armies')
const { scope, state, names } = useGame()
const edited = useEdited('field-army')
const army = edited?.army ?? newId()
const { draft } = useArmyDraft(scope)
if (edited && draft.value.reading.units.length === 0)
  draft.value = { reading: parsedArmyOf(edited.list) }

const game = computed(() => {
  const { rules, limitAgreed } = state.value
  const fielded = listedCostOf(state.value, props.player.side)
  return rules.unitPoints && { limit: rules.unitPoints.pointLimit, isAgreed: limitAgreed, fielded }
})

async function field(list: ArmyList): Promise<boolean> {
  const action = { kind: 'field-army', army, player: props.player.id, list } as const
  const recorded = actions.record(action, { spentDraft: ARMY_DRAFT_KEY })
  if (recorded) await savedArmies.keep(list)
  if (recorded) void usePeople().remember([{ ...props.player, list }])
  return recorded
}
</script>

<template>
  <ArmyReviewSheet
    :scope="scope"
    :player="player"
    :game="game"
    :label="t('armies.field', { player: names.player(player.id) })"
    :save="field"
  />
</template>
