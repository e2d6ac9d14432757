<script setup lang="ts">
import { ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { newId } from '@/app/random'
import { useSession } from '@/app/session'
import { useShelf } from '@/app/shelves'
import type { ArmyList } from '@/core/model/army'
import type { Player } from '@/core/model/state'
import type { Kept } from '@/storage/shelves'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import IntakeSheet from '../armies/IntakeSheet.vue'
import KeptArmies from '../armies/KeptArmies.vue'

const props = defineProps<{ player: Player }>()
const overlays = useOverlays()
const session = useSession()
const { scope, state, names } = useGame()
const { rows: armies } = useShelf('armies')
const owner = ref(props.player.id)

async function field({ item: list }: Kept<ArmyList>): Promise<void> {
  if (await session.recordTap({ kind: 'field-army', army: newId(), player: owner.value, list }))
    await overlays.closeSheet()
}
</script>

<template>
  <IntakeSheet :scope="scope" :params="{ player: owner }">
    <template #above>
      <SegmentedChoice
        v-model="owner"
        :label="t('armies.whose')"
        :options="state.players.map(({ id }) => id)"
        :text="(id) => t('armies.of', { player: names.player(id) })"
      />
    </template>
    <template v-if="armies?.length"
      ><h3 class="heading">{{ t('armies.fromLibrary') }}</h3>
      <KeptArmies :armies="armies" @pick="field"
    /></template>
  </IntakeSheet>
</template>
