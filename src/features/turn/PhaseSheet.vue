<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { phasesOf, type Phase } from '@/core/blocks/phases'
import type { Id } from '@/core/model/values'
import type { RuleId } from '@/core/model/vocabulary'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { tabPath, type TabId } from '@/stores/tab-paths'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { responderText } from '@/text/sentences/firing'
import { heldPlaceText } from '@/text/sentences/places'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import PhaseStrip from './PhaseStrip.vue'

const RULES: Record<Phase, RuleId> = {
  production: 'costs',
  movement: 'stacking',
  combat: 'combat',
  response: 'movement',
  supply: 'supply',
}
const TABS: Partial<Record<Phase, TabId>> = { movement: 'checks', combat: 'aide' }

const router = useRouter()
const sheets = useSheets()
const actions = useGameActions()
const { copyId, state, names, playing } = useGame()

const blocks = computed(() => state.value.rules.blocks)
const phase = ref(
  (blocks.value && phasesOf(blocks.value).find((each) => each === sheets.param('phase'))) ??
    'production',
)
/** Those that are cut off first, then the player's own. A switch must not move under the thumb. */
const listed = state.value.places
  .filter(({ kind, owner }) => kind === 'city' && owner)
  .sort(
    (a, b) =>
      Number(b.cutOff) - Number(a.cutOff) ||
      Number(b.owner === state.value.turn.player) - Number(a.owner === state.value.turn.player),
  )
  .map(({ id }) => id)
const cities = computed(() =>
  listed.flatMap((id) => state.value.places.filter((place) => place.id === id)),
)

function mark(place: Id, cutOff: boolean): void {
  actions.recordQuietly(() => ({ kind: 'mark-supply', place, cutOff }))
}

async function useTool(): Promise<void> {
  const tab = TABS[phase.value]
  if (!tab) return sheets.swapSheet('buy')
  await sheets.closeSheet()
  await router.replace(tabPath(copyId, tab))
}
</script>

<template>
  <AppSheet
    v-if="blocks"
    :title="t(`phases.long.${phase}`)"
    :subtitle="t('phases.subtitle')"
    :player="playing"
    :rule="RULES[phase]"
    tall
  >
    <template #bar><PhaseStrip :current="phase" @pick="phase = $event" /></template>
    <p class="card">
      {{
        t(`phases.about.${phase}`, { responders: responderText(blocks), turns: blocks.combatTurns })
      }}
    </p>
    <template v-if="phase === 'supply'">
      <h3 class="heading">{{ t('phases.cutOff') }}</h3>
      <div class="card rows">
        <SwitchRow
          v-for="city in cities"
          :key="city.id"
          :model-value="city.cutOff"
          :title="names.place(city.id)"
          :detail="heldPlaceText(state.rules, city, names)"
          @update:model-value="mark(city.id, $event)"
        />
      </div>
    </template>
    <template v-if="phase !== 'supply' && phase !== 'response'" #dock>
      <button type="button" class="button primary" @click="useTool">
        {{ t(`phases.tool.${phase}`) }}
      </button>
    </template>
  </AppSheet>
</template>
