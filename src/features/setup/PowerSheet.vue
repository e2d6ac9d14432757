<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import { economiesOf, powerOf } from '@/core/model/powers'
import type { Ruleset } from '@/core/model/ruleset'
import type { PlayerSetup, Setup } from '@/core/model/setup'
import { atWar, withWar } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { withWars } from '@/core/queries/setup-changes'
import { rivalsOf, warsBoundUp } from '@/core/wars/wars'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import { technologyText } from '@/text/sentences/technologies'
import NumberField from '@/ui/fields/NumberField.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import TextField from '@/ui/fields/TextField.vue'
import PeopleChips from '@/widgets/players/PeopleChips.vue'
import WarChips from '@/widgets/players/WarChips.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { changePlayer } from './setup-edits'

const props = defineProps<{ rules: Ruleset }>()
const setup = defineModel<Setup>({ required: true })
const sheets = useSheets()

const economy = computed(() => findById(setup.value.players, sheets.param('player')))
const power = computed(() => economy.value && powerOf(setup.value, economy.value))
const names = computed(() => namesIn(setup.value))

function change(player: PlayerSetup | undefined, part: Partial<PlayerSetup>): void {
  if (player) setup.value = changePlayer(setup.value, player.id, part)
}

function setWar(other: Id, isWar: boolean): void {
  const wars = warsBoundUp(setup.value, props.rules, [power.value?.id ?? '', other]).reduce(
    (all, war) => withWar(all, war, isWar),
    setup.value.wars ?? [],
  )
  setup.value = withWars(props.rules, setup.value, wars)
}

/** A power's economies share their technologies. */
function toggleTechnology(id: Id): void {
  const owned = power.value?.technologies ?? []
  const toggled = owned.includes(id) ? owned.filter((each) => each !== id) : [...owned, id]
  const technologies = toggled.length > 0 ? toggled : undefined
  setup.value = (power.value ? economiesOf(setup.value, power.value) : []).reduce(
    (changed, each) => changePlayer(changed, each.id, { technologies }),
    setup.value,
  )
}
</script>

<template>
  <AppSheet
    v-if="economy && power"
    :title="names.player(economy.id)"
    :subtitle="names.side(power.side).side"
    :player="economy"
    rule="board"
    @submit="sheets.closeSheet"
  >
    <TextField
      :model-value="power.playedBy ?? ''"
      :label="t('setup.playedBy')"
      optional
      :max-length="LIMITS.nameLength"
      @update:model-value="$event !== null && change(power, { playedBy: $event || undefined })"
    />
    <PeopleChips
      :chosen="[power.playedBy ?? '']"
      @pick="(person, was) => change(power, { playedBy: was ? undefined : person.item.name })"
    />
    <div class="card rows">
      <NumberField
        :model-value="economy.treasury"
        :label="t('setup.cash')"
        :max="LIMITS.amount"
        :step="1"
        inline
        @update:model-value="$event !== null && change(economy, { treasury: $event })"
      />
      <NumberField
        :model-value="economy.bid ?? 0"
        :label="t('setup.bid')"
        :max="LIMITS.amount"
        :step="1"
        inline
        @update:model-value="$event !== null && change(economy, { bid: $event || undefined })"
      />
    </div>
    <WarChips
      :rivals="rivalsOf(setup, power)"
      :names="names"
      :is-at-war="(other) => atWar(setup, power?.id ?? '', other)"
      @change="setWar"
    />
    <template v-if="rules.research && setup.start">
      <h3 class="heading">{{ t('research.owned') }}</h3>
      <div class="card rows">
        <SwitchRow
          v-for="{ id } in rules.research.technologies"
          :key="id"
          :model-value="!!power.technologies?.includes(id)"
          :title="technologyText(id)"
          @update:model-value="toggleTechnology(id)"
        />
      </div>
    </template>
    <template #dock>
      <button class="button primary">{{ t('common.done') }}</button>
    </template>
  </AppSheet>
</template>
