<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { PlayerSetup, Setup } from '@/core/model/setup'
import { atWar, withWar } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { rivalsOf } from '@/core/wars/wars'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import NumberField from '@/ui/fields/NumberField.vue'
import TextField from '@/ui/fields/TextField.vue'
import WarChips from '@/widgets/players/WarChips.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { changePlayer } from './setup-edits'

const setup = defineModel<Setup>({ required: true })
const sheets = useSheets()

const power = computed(() => findById(setup.value.players, sheets.param('player')))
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
  <AppSheet
    v-if="power"
    :title="names.player(power.id)"
    :subtitle="names.side(power.side).side"
    :player="power"
    rule="board"
    @submit="sheets.closeSheet"
  >
    <TextField
      :model-value="power.playedBy ?? ''"
      :label="t('setup.playedBy')"
      optional
      :max-length="LIMITS.nameLength"
      @update:model-value="$event !== null && change({ playedBy: $event || undefined })"
    />
    <div class="card rows">
      <NumberField
        :model-value="power.treasury"
        :label="t('setup.cash')"
        :max="LIMITS.amount"
        :step="1"
        inline
        @update:model-value="$event !== null && change({ treasury: $event })"
      />
      <NumberField
        :model-value="power.bid ?? 0"
        :label="t('setup.bid')"
        :max="LIMITS.amount"
        :step="1"
        inline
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
  </AppSheet>
</template>
