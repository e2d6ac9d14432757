<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@/app/i18n'
import { useLibrary } from '@/app/library'
import { useNotice } from '@/app/notice'
import { useOverlays } from '@/app/overlays'
import { newId } from '@/app/random'
import { showRulesOf } from '@/app/rules-in-view'
import { store } from '@/app/shelving'
import { useTapShield } from '@/app/tap-shield'
import { namesIn } from '@/app/words/names'
import { victoryCityTarget, withVictoryCityTarget } from '@/core/endings/endings'
import { FORMAT, type Game } from '@/core/ledger/game'
import { LIMITS } from '@/core/model/limits'
import { sameData } from '@/core/model/lists'
import { sidesOf } from '@/core/model/state'
import { createGame } from '@/storage/ledgers'
import AlertCard from '@/ui/AlertCard.vue'
import TextField from '@/ui/TextField.vue'
import ValidForm from '@/ui/ValidForm.vue'
import ArmySheet from './ArmySheet.vue'
import { defaultDraft, SETUP_SCOPE, useGameDraft, type GameDraft } from './draft'
import { sidesWithoutCity } from './edits'
import { suggestedName } from './game-name'
import SetupPlaces from './SetupPlaces.vue'
import SetupPlaceSheet from './SetupPlaceSheet.vue'
import SetupPlayers from './SetupPlayers.vue'
import SetupTerms from './SetupTerms.vue'

const props = defineProps<{ isRematch: boolean }>()
const router = useRouter()
const library = useLibrary()
const overlays = useOverlays()
const { draft, discard } = useGameDraft(props.isRematch)
showRulesOf(() => draft.value.rules)
useTapShield().raise()

const takenNames = library.games.map(({ name }) => name)
const suggested = computed(() => suggestedName(draft.value.setup, takenNames))
const isDefault = computed(() => sameData(draft.value, defaultDraft()))
const faults = computed(() => {
  const { setup } = draft.value
  if (sidesOf(setup).length < 2) return [t('setup.oneSide')]
  return sidesWithoutCity(setup).map((side) => t('setup.noCity', namesIn(setup).side(side)))
})

/** Fields keep what was typed into them, so a reset draws them afresh. */
const resets = ref(0)
const starting = ref(false)

function change(part: Partial<GameDraft>): void {
  draft.value = { ...draft.value, ...part }
}

function reset(): void {
  const before = draft.value
  discard()
  resets.value++
  useNotice().show(t('setup.wasReset'), {
    label: t('common.undo'),
    run: () => (draft.value = before),
  })
}

async function start(): Promise<void> {
  if (starting.value) return
  starting.value = true
  const { name = suggested.value, setup, rules: chosen } = draft.value
  // The teams may have changed since the target was set.
  const rules = withVictoryCityTarget(chosen, sidesOf(setup), victoryCityTarget(chosen) ?? 0)
  const game: Game = { id: newId(), format: FORMAT, rules, setup }
  const copyId = newId()
  if (await store(() => createGame(game, copyId, name, Date.now()))) {
    await router.replace(`/game/${copyId}`)
    discard()
  }
  starting.value = false
}
</script>

<template>
  <ValidForm :key="resets" class="form" @submit="start">
    <!-- Enter in a field must not start the game. -->
    <button disabled hidden />
    <main class="body">
      <TextField
        :model-value="draft.name ?? suggested"
        :label="t('setup.gameName')"
        :taken="takenNames"
        :max-length="LIMITS.gameNameLength"
        @update:model-value="$event && change({ name: $event === suggested ? undefined : $event })"
      />
      <SetupPlayers
        :model-value="draft.setup"
        :rules="draft.rules"
        @update:model-value="change({ setup: $event })"
      />
      <SetupTerms
        :model-value="draft.rules"
        :setup="draft.setup"
        @update:model-value="change({ rules: $event })"
      />
      <SetupPlaces :setup="draft.setup" :rules="draft.rules" />
      <button v-if="!isDefault" type="button" class="link" @click="reset">
        {{ t('setup.reset') }}
      </button>
    </main>
    <div class="dock">
      <AlertCard v-for="fault in faults" :key="fault" tone="bad" rule="ending">{{
        fault
      }}</AlertCard>
      <button class="button primary" :disabled="faults.length > 0">{{ t('setup.start') }}</button>
    </div>
  </ValidForm>
  <SetupPlaceSheet
    v-if="overlays.sheet === 'place'"
    :model-value="draft.setup"
    :rules="draft.rules"
    @update:model-value="change({ setup: $event })"
  />
  <ArmySheet v-else-if="overlays.sheet === 'army'" :scope="SETUP_SCOPE" :rules="draft.rules" />
</template>

<style scoped>
.form {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
</style>
