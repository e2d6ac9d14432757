<script setup lang="ts">
import { ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { newId } from '@/app/random'
import { useSession } from '@/app/session'
import type { Player } from '@/core/model/state'
import type { KeptArmy } from '@/storage/armies'
import AlertCard from '@/ui/AlertCard.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import IntakeSheet from '../armies/IntakeSheet.vue'
import KeptArmies from '../armies/KeptArmies.vue'

const props = defineProps<{ player: Player }>()
const overlays = useOverlays()
const session = useSession()
const { copyId, state, names } = useGame()
const owner = ref(props.player.id)

async function field({ list }: KeptArmy): Promise<void> {
  if (await session.recordTap({ kind: 'field-army', army: newId(), player: owner.value, list }))
    await overlays.closeSheet()
}
</script>

<template>
  <IntakeSheet :scope="copyId" :params="{ player: owner }">
    <template #above>
      <SegmentedChoice
        v-model="owner"
        :label="t('armies.whose')"
        :options="state.players.map(({ id }) => id)"
        :text="(id) => t('armies.of', { player: names.player(id) })"
      />
      <AlertCard v-if="session.saveState === 'failed'" tone="bad">{{
        t('game.writeFailed')
      }}</AlertCard>
    </template>
    <KeptArmies :heading="t('armies.fromLibrary')" @pick="field" />
  </IntakeSheet>
</template>
