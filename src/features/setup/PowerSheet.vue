<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import { namesIn } from '@/app/words/names'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { PlayerSetup, Setup } from '@/core/model/setup'
import { atWar, withWar } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { rivalsOf } from '@/core/wars/wars'
import NumberField from '@/ui/NumberField.vue'
import RouteSheet from '@/ui/RouteSheet.vue'
import TextField from '@/ui/TextField.vue'
import WarChips from '../collect/WarChips.vue'
import { changePlayer } from './edits'

const setup = defineModel<Setup>({ required: true })
const overlays = useOverlays()

const power = computed(() => findById(setup.value.players, overlays.param('player')))
const names = computed(() => namesIn(setup.value))

function change(part: Partial<PlayerSetup>): void {
  if (power.value) setup.value = changePlayer(setup.value, power.value.id, part)
}

function setWar(other: Id, isWar: boolean): void {
  if (power.value)
    setup.value = {
      ...setup.value,
      wars: withWar(setup.value.wars ?? [], [power.value.id, other], isWar),
    }
}
</script>

<template>
  <RouteSheet
    v-if="power"
    :title="names.player(power.id)"
    :subtitle="names.side(power.side).side"
    :player="power"
    rule="board"
    @submit="overlays.closeSheet"
  >
    <TextField
      :model-value="power.playedBy ?? ''"
      :label="t('setup.playedBy')"
      optional
      @update:model-value="$event !== null && change({ playedBy: $event || undefined })"
    />
    <div class="pair">
      <NumberField
        :model-value="power.treasury"
        :label="t('books.now')"
        :max="LIMITS.amount"
        @update:model-value="$event !== null && change({ treasury: $event })"
      />
      <NumberField
        :model-value="power.bid ?? 0"
        :label="t('setup.bid')"
        :max="LIMITS.amount"
        @update:model-value="$event !== null && change({ bid: $event || undefined })"
      />
    </div>
    <WarChips
      :rivals="rivalsOf(setup, power)"
      :names="names"
      :is-at-war="(other) => atWar(setup, power?.id ?? '', other)"
      @change="setWar"
    />
    <template #dock>
      <button class="button primary">{{ t('common.done') }}</button>
    </template>
  </RouteSheet>
</template>
