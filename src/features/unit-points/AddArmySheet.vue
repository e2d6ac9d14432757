<script setup lang="ts">
import { ref } from 'vue'
import type { ArmyList } from '@/core/model/army'
import { findById } from '@/core/model/lists'
import type { Player } from '@/core/model/state'
import { newId } from '@/platform/random'
import type { SavedRow } from '@/storage/saved-items'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { usePeople } from '@/stores/people'
import { useSavedItems } from '@/stores/saved-items'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { armyChoiceText } from '@/text/sentences/army-units'
import NameChoice from '@/widgets/score/NameChoice.vue'
import { useWaitingLists } from './army-draft'
import ArmySourceSheet from './ArmySourceSheet.vue'
import SavedArmies from './SavedArmies.vue'

const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const actions = useGameActions()
const { scope, state, names } = useGame()
const { rows: armies } = useSavedItems('armies')
const { draft: waiting } = useWaitingLists(scope)
const hasNoArmy = ({ id }: Player): boolean =>
  !state.value.armies.some(({ player }) => player === id)
// Of lists that were read together, the next is most likely another player's.
const next =
  waiting.value.length > 0 ? [props.player, ...state.value.players].find(hasNoArmy) : undefined
const owner = ref((next ?? props.player).id)

async function field({ item: list }: SavedRow<ArmyList>): Promise<void> {
  const player = findById(state.value.players, owner.value)
  if (!player || !actions.recordTap({ kind: 'field-army', army: newId(), player: player.id, list }))
    return
  void usePeople().remember([{ ...player, list }])
  await sheets.closeSheet()
}
</script>

<template>
  <ArmySourceSheet
    :scope="scope"
    :player="findById(state.players, owner)"
    :review-sheet="['review-army', { player: owner }]"
  >
    <NameChoice
      v-model="owner"
      :label="t('armies.whose')"
      :options="state.players.map(({ id }) => id)"
      :text="(id) => armyChoiceText(names.player(id), state.players.length)"
    />
    <template v-if="armies?.length" #saved>
      <h3 class="heading">{{ t('armies.fromSaved') }}</h3>
      <SavedArmies :armies="armies" @pick="field" />
    </template>
  </ArmySourceSheet>
</template>
